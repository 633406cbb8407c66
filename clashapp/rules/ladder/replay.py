"""Arcane Ladder's replays. A command is `[index]`, of a card in hand or of an offer."""

from clashapp.rules.checks import require
from clashapp.rules.ladder.catalogue import CATALOGUES
from clashapp.rules.ladder.run import Run
from clashapp.rules.ladder.state import Phase
from clashapp.rules.replay import Replay, ReplayRules, Verdict


def _begin(replay: Replay) -> Run:
    level = int(replay.options.get("level", 0))
    require(not level or "day" not in replay.options, "a Daily Ladder has no twists")
    require(not level or replay.rules > 1, "a higher ladder needs rules 2")
    return Run.start(replay.seed, level, replay.rules)


def _play(run: Run, replay: Replay) -> Verdict:
    for (index,) in replay.commands:
        run.obey([index])
        while run.phase is Phase.ENEMY_TURN:
            run.obey([])
    require(run.is_over, "it stops before the run ends")
    winner = "player" if run.phase is Phase.WON else "enemy"
    return Verdict(winner, run.score, {"battle": run.battle, "level": run.level})


REPLAYS = ReplayRules(CATALOGUES, _begin, _play)
