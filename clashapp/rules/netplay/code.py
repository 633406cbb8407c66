"""The eight characters that stand for a key, such as 3F9K-2QXM."""

from hashlib import pbkdf2_hmac
from typing import NamedTuple, Self

from clashapp.rules.base32 import read_code, write_code
from clashapp.rules.netplay.packets import KEY_BYTES

LENGTH = 8
BITS = 5 * LENGTH
# A code is short, so each guess at one from a recorded packet must be slow.
ROUNDS = 50_000


class Code(NamedTuple):
    number: int

    @classmethod
    def read(cls, text: str) -> Self:
        """Raises Refused with a `CodeFault`."""
        return cls(read_code(text, LENGTH))

    def __str__(self) -> str:
        return write_code(self.number, LENGTH)

    def key(self, purpose: str) -> bytes:
        salt = f"clash-arcade {purpose}".encode()
        return pbkdf2_hmac("sha256", str(self).encode(), salt, ROUNDS, KEY_BYTES)
