"""Card Clash's replays.

A run plays with a collection that outlasts it, and that shopping or an import may change at any
time. So a replay holds each change itself, and no pack or boon is ever drawn again.
"""

import json
from collections.abc import Iterator, Sequence
from enum import IntEnum
from typing import Any

from clashapp.rules.card.chronicle import CHRONICLE
from clashapp.rules.card.game import Game
from clashapp.rules.catalogue import Catalogue, Catalogues
from clashapp.rules.checks import require
from clashapp.rules.deckplay.events import Event
from clashapp.rules.documents import from_data, to_data
from clashapp.rules.replay import Replay
from clashapp.rules.rulebook import ReplayRules

# A game as data: the keys of its hero, and of its run.
Snapshot = dict[str, dict[str, Any]]

# It has no tables, as a run must take any card that its collection gains.
CATALOGUES = Catalogues(Catalogue(1))


class Step(IntEnum):
    """A command's first number."""

    # The index of a card in hand follows.
    PLAY = 0
    END_TURN = 1
    # The bytes of a snapshot's JSON follow, with only the keys that have changed.
    CHANGE = 2
    GIVE_UP = 3


def changes_since(before: Snapshot, game: Game) -> list[list[int]]:
    """The command that leads from there to this game, if they differ."""
    changed = {
        part: {key: now for key, now in keys.items() if before.get(part, {}).get(key, ...) != now}
        for part, keys in to_data(game).items()
    }
    text = json.dumps(changed, separators=(",", ":"))
    return [[Step.CHANGE.value, *text.encode()]] if any(changed.values()) else []


def obey(game: Game, command: Sequence[int]) -> list[Event]:
    require(not game.run.is_over, "the run is over")
    match command:
        case [Step.PLAY, index]:
            return game.play(index)
        case [Step.END_TURN]:
            return game.end_turn()
        case [Step.CHANGE, *text]:
            _change(game, bytes(text))
        case _:
            require(list(command) == [Step.GIVE_UP], "there is no such command")
    return []


def _change(game: Game, text: bytes) -> None:
    try:
        changed: Snapshot = from_data(json.loads(text), Snapshot)
    except RecursionError:
        raise ValueError("a change is nested too deeply") from None
    whole = {part: keys | changed.get(part, {}) for part, keys in to_data(game).items()}
    after = from_data(whole, Game)
    game.hero, game.run = after.hero, after.run


def _begin(replay: Replay) -> Game:
    """The first command holds the whole game as the run began."""
    game = Game.start(replay.seed)
    for command in replay.commands[:1]:
        require(command[:1] == [Step.CHANGE], "it must begin with the collection")
        obey(game, command)
    return game


def _steps(game: Game, replay: Replay) -> Iterator[list[Event]]:
    commands, end = replay.commands, [Step.GIVE_UP.value]
    require(end not in commands[:-1], "the run is over")
    for command in commands:
        yield obey(game, command)
    require(game.run.is_over or commands[-1:] == [end], "it stops before the run ends")


REPLAYS = ReplayRules(CATALOGUES, _begin, _steps, CHRONICLE)
