"""Codes that people read out and type: Crockford's base 32, in groups of four."""

import re
import unicodedata
from enum import Enum, auto

from clashapp.rules.checks import allow

# It has no letters that look like digits.
ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
LONGEST_TEXT = 200
_LOOKALIKES = str.maketrans("OIL", "011")


class CodeFault(Enum):
    WRONG_LENGTH = auto()
    MISTYPED = auto()
    TOO_NEW = auto()


def write_code(number: int, length: int) -> str:
    letters = "".join(ALPHABET[number >> 5 * place & 31] for place in reversed(range(length)))
    return "-".join(letters[start : start + 4] for start in range(0, length, 4))


def read_code(text: str, length: int) -> int:
    """It takes any case, spacing and punctuation. Raises Refused with a `CodeFault`."""
    plain = unicodedata.normalize("NFKC", text[:LONGEST_TEXT]).upper().translate(_LOOKALIKES)
    letters, number = re.sub(r"[\W_]", "", plain), 0
    allow(len(letters) == length, CodeFault.WRONG_LENGTH, length=length)
    allow(set(letters) <= set(ALPHABET), CodeFault.MISTYPED)
    for letter in letters:
        number = number << 5 | ALPHABET.index(letter)
    return number
