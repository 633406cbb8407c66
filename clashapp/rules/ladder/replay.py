"""Arcane Ladder's replays. A command is `[index]`, of a card in hand or of an offer."""

from collections.abc import Iterator

from clashapp.rules.checks import require
from clashapp.rules.deckplay.events import Event
from clashapp.rules.ladder.catalogue import CATALOGUES
from clashapp.rules.ladder.chronicle import CHRONICLE
from clashapp.rules.ladder.run import Run
from clashapp.rules.ladder.state import Phase
from clashapp.rules.replay import Replay
from clashapp.rules.rulebook import Choices, ReplayRules, levels


def _begin(replay: Replay) -> Run:
    level = int(replay.options.get("level", 0))
    require(not level or "day" not in replay.options, "a Daily Ladder has no twists")
    require(not level or replay.rules > 1, "a higher ladder needs rules 2")
    return Run.start(replay.seed, level, replay.rules)


def _steps(run: Run, replay: Replay) -> Iterator[list[Event]]:
    for (index,) in replay.commands:
        events = run.obey([index])
        while run.phase is Phase.ENEMY_TURN:
            events += run.obey([])
        yield events
    require(run.is_over, "it stops before the run ends")


def _choices(rules: int) -> Choices:
    return {"level": levels(len(CATALOGUES[rules].twists))}


REPLAYS = ReplayRules(CATALOGUES, _begin, _steps, CHRONICLE, choices=_choices)
