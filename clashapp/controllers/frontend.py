"""What the shell knows of a game. Loading one needs no Qt."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from clashapp.games import GAMES
from clashapp.rules.career.record import Record
from clashapp.rules.replay import Replay, Verdict
from clashapp.rules.saved_runs import first_choice
from clashapp.services.input.schemes import Scheme
from clashapp.services.storage.formats import SaveFormat

if TYPE_CHECKING:
    from clashapp.controllers.game import ControllerFactory

Progress = TypeVar("Progress")


class Rule(NamedTuple):
    """One paragraph of How to play."""

    emoji: str
    heading: str
    text: str


@dataclass(frozen=True, slots=True)
class Indivisible(Generic[Progress]):
    """The part of a save that an import cannot join, so that the player chooses one of two."""

    # A phrase.
    title: str
    # What is compared. None for one that the player has not touched.
    of: Callable[[Progress], object]
    # A few short lines that tell two of them apart.
    describe: Callable[[Progress], list[str]]
    # Its unfinished runs cannot go on with the other one.
    owns_runs: bool = False


def _name_the_winner(_replay: Replay, verdict: Verdict) -> str:
    return verdict.winner


@dataclass(frozen=True, slots=True)
class Frontend(Generic[Progress]):
    """Each game's controller package has one, as `FRONTEND` in its `frontend.py`."""

    # A function that imports the controller, which the launcher and the command line never need.
    controller: Callable[[], "ControllerFactory"]
    save: SaveFormat[Progress]
    # A save in one line, for the preview of an import, and its line on the launcher's tile.
    summary: Callable[[Progress], str]
    best_result: Callable[[Progress], str]
    # The game's key bindings. The first scheme has the game's own id.
    schemes: tuple[Scheme, ...]
    rules: Callable[[], list[Rule]]
    # What each term means, for the tips.
    glossary: Callable[[], dict[str, str]] = dict
    describe_replay: Callable[[Replay, Verdict], str] = _name_the_winner
    # Where an unfinished run stands, in a game whose save has `runs`.
    standing: Callable[[Any], str] | None = None
    # The single games that a save lists, and the wins that it has counted. They may be older than
    # the history.
    listed_games: Callable[[Progress], list[Record]] = lambda _: []
    wins_in: Callable[[Progress], int] = lambda _: 0
    # For an import: the first save, with the records of both. It leaves `runs` alone. Without it,
    # the player chooses one of the two saves.
    join: Callable[[Progress, Progress], Progress] | None = None
    indivisible: Indivisible[Progress] | None = None
    # What is wrong with a link to this game, if anything.
    link_fault: Callable[[str], str] = lambda _: ""

    def ongoing(self, progress: Any) -> str:
        run = first_choice(progress.runs) if self.standing else None
        return self.standing(run.state) if self.standing and run else ""


def frontend_of(game_id: str) -> Frontend[Any]:
    frontend: Frontend[Any] = GAMES[game_id].load("controllers", "frontend").FRONTEND
    return frontend


def controller_named(path: str) -> Callable[[], "ControllerFactory"]:
    """For a `Frontend`'s `controller`. The path is `module:Class`."""
    return partial(resolve_name, path)
