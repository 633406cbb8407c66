"""A run's game, rules, choices and seed as twelve letters and digits, such as 3F9K-2QXM-7AB4."""

from collections.abc import Callable
from typing import Any
from zlib import crc32

from clashapp.rules.base32 import CodeFault, read_code, write_code
from clashapp.rules.career.run_links import RACES
from clashapp.rules.checks import allow
from clashapp.rules.replay import Replay
from clashapp.rules.rng import MASK
from clashapp.rules.rulebook import ReplayRules

LENGTH = 12
# From the highest bits down: the seed, the game, the rules, the choices, and a check.
_BITS = (32, 2, 4, 12, 10)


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
    return write_code(number, LENGTH)


def from_code(text: str, rules_of: Callable[[str], ReplayRules[Any]]) -> Replay:
    """Raises Refused."""
    number, fields = read_code(text, LENGTH), list[int]()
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
