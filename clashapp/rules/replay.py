"""A finished game as its seed and both sides' commands. Playing them again proves its result."""

import json
from dataclasses import dataclass, field
from importlib import import_module

from clashapp.rules.checks import Refused, require
from clashapp.rules.documents import from_data

FORMAT_VERSION = 1
# A change to a game's rules that alters an old replay needs a new version, and the old rules kept.
# A replay states the lowest version that can play it, so that older apps and servers still take it.
RULES_VERSIONS = {"ladder": 2, "pocket": 1, "street": 2}
LARGEST_BYTES = 1_000_000
MOST_COMMANDS = 12_000


class BadReplay(Exception):
    """The text is written for the player."""


@dataclass(slots=True)
class Replay:
    game: str
    seed: int
    options: dict[str, str] = field(default_factory=dict)
    commands: list[list[int]] = field(default_factory=list)
    rules: int = 1
    version: int = FORMAT_VERSION


@dataclass(frozen=True, slots=True)
class Verdict:
    """Of two verdicts on one game, that with the higher score is the better."""

    winner: str
    score: int
    summary: str


def parse(data: bytes) -> Replay:
    if len(data) > LARGEST_BYTES:
        raise BadReplay("The file is over 1 MB, too large for a replay.")
    try:
        return from_document(json.loads(data))
    except (ValueError, RecursionError) as fault:
        raise BadReplay(f"The file is not a replay, or is damaged: {fault}") from None


def from_document(document: object) -> Replay:
    match document:
        case {"version": int(version), "game": str(game), "rules": int(rules)}:
            if version > FORMAT_VERSION or rules > RULES_VERSIONS.get(game, rules):
                raise BadReplay("The replay comes from a newer version of Clash Arcade.")
    try:
        replay = from_data(document, Replay)
        require(replay.game in RULES_VERSIONS, f"{replay.game[:30]!r} has no replays")
        require(min(replay.version, replay.rules) >= 1, "there is no such version")
        require(len(replay.commands) <= MOST_COMMANDS, f"over {MOST_COMMANDS} commands")
    except ValueError as fault:
        raise BadReplay(f"This is not a replay: {str(fault)[:200]}.") from None
    return replay


def verify(replay: Replay) -> Verdict:
    try:
        verdict: Verdict = import_module(f"clashapp.rules.{replay.game}.replay").verify(replay)
    except KeyError as option:
        raise BadReplay(f"The replay lacks or misnames {option}.") from None
    except (ValueError, Refused) as fault:
        raise BadReplay(f"The replay breaks the rules: {str(fault)[:200]}") from None
    return verdict
