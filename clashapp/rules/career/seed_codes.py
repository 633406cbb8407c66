"""A run's game, rules, level and seed as ten letters and digits, such as 3F9K2-QXM7A."""

import re
import unicodedata
from enum import Enum, auto
from zlib import crc32

from clashapp.rules.career.run_links import RACES
from clashapp.rules.checks import allow
from clashapp.rules.replay import Replay
from clashapp.rules.rng import MASK

# Crockford's base 32, which has no letters that look like digits.
ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
LENGTH = 10
LONGEST_TEXT = 200
# From the highest bits down: the seed, the game, the rules, the level, and a check.
_BITS = (32, 2, 4, 4, 8)
_LOOKALIKES = str.maketrans("OIL", "011")


class CodeFault(Enum):
    WRONG_LENGTH = auto()
    MISTYPED = auto()
    TOO_NEW = auto()


def to_code(setup: Replay) -> str:
    """Empty if its game has no codes."""
    if setup.game not in RACES:
        return ""
    level = int(setup.options.get("level", 0)) if setup.game == "ladder" else 0
    fields, number = [setup.seed & MASK, RACES.index(setup.game), setup.rules, level], 0
    for field, bits in zip([*fields, _check(fields)], _BITS, strict=True):
        number = number << bits | field
    letters = "".join(ALPHABET[number >> 5 * place & 31] for place in reversed(range(LENGTH)))
    return f"{letters[:5]}-{letters[5:]}"


def from_code(text: str) -> Replay:
    """It takes any case, spacing and punctuation. Raises Refused."""
    plain = unicodedata.normalize("NFKC", text[:LONGEST_TEXT]).upper().translate(_LOOKALIKES)
    letters = re.sub(r"[\W_]", "", plain)
    allow(len(letters) == LENGTH, CodeFault.WRONG_LENGTH, length=LENGTH)
    allow(set(letters) <= set(ALPHABET), CodeFault.MISTYPED)
    number, fields = 0, list[int]()
    for letter in letters:
        number = number << 5 | ALPHABET.index(letter)
    for bits in reversed(_BITS):
        number, field = divmod(number, 1 << bits)
        fields.insert(0, field)
    seed, game, rules, level, check = fields
    allow(check == _check(fields[:-1]) and rules, CodeFault.MISTYPED)
    allow(game < len(RACES), CodeFault.TOO_NEW)
    return Replay(RACES[game], seed, {"level": str(level)} if level else {}, rules=rules)


def _check(fields: list[int]) -> int:
    return crc32(" ".join(map(str, fields)).encode()) & 0xFF
