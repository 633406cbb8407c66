"""A run's game, rules, choices and seed as twelve letters and digits, such as 3F9K-2QXM-7AB4."""

import re
import unicodedata
from collections.abc import Callable
from enum import Enum, auto
from typing import Any
from zlib import crc32

from clashapp.rules.career.run_links import RACES
from clashapp.rules.checks import allow
from clashapp.rules.replay import Replay
from clashapp.rules.rng import MASK
from clashapp.rules.rulebook import ReplayRules

# Crockford's base 32, which has no letters that look like digits.
ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
LENGTH = 12
LONGEST_TEXT = 200
# From the highest bits down: the seed, the game, the rules, the choices, and a check.
_BITS = (32, 2, 4, 12, 10)
_LOOKALIKES = str.maketrans("OIL", "011")


class CodeFault(Enum):
    WRONG_LENGTH = auto()
    MISTYPED = auto()
    TOO_NEW = auto()


def to_code(setup: Replay, rules_of: Callable[[str], ReplayRules[Any]]) -> str:
    """Empty if its game has no codes, or none for these options."""
    if setup.game not in RACES:
        return ""
    chosen = 0
    for option, values in reversed([*rules_of(setup.game).choices(setup.rules).items()]):
        if (value := setup.options.get(option, "").removeprefix("0")) not in values:
            return ""
        chosen = chosen * len(values) + values.index(value)
    fields, number = [setup.seed & MASK, RACES.index(setup.game), setup.rules, chosen], 0
    for field, bits in zip([*fields, _check(fields)], _BITS, strict=True):
        number = number << bits | field
    letters = "".join(ALPHABET[number >> 5 * place & 31] for place in reversed(range(LENGTH)))
    return "-".join(letters[start : start + 4] for start in range(0, LENGTH, 4))


def from_code(text: str, rules_of: Callable[[str], ReplayRules[Any]]) -> Replay:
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
    seed, game, rules, chosen, check = fields
    allow(check == _check(fields[:-1]) and rules, CodeFault.MISTYPED)
    allow(game < len(RACES) and rules in rules_of(RACES[game]).versions, CodeFault.TOO_NEW)
    options: dict[str, str] = {}
    for option, values in rules_of(RACES[game]).choices(rules).items():
        chosen, place = divmod(chosen, len(values))
        options |= {option: values[place]} if values[place] else {}
    allow(not chosen, CodeFault.MISTYPED)
    return Replay(RACES[game], seed, options, rules=rules)


def _check(fields: list[int]) -> int:
    return crc32(" ".join(map(str, fields)).encode()) % (1 << _BITS[-1])
