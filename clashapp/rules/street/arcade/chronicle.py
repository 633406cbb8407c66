"""What the career notes of a run through Arcade, and of each of its fights."""

from collections.abc import Mapping
from dataclasses import replace

from clashapp.rules.career.journal import Chronicle, Stop, Tally
from clashapp.rules.career.tallies import peak, streak
from clashapp.rules.checks import require_range
from clashapp.rules.fight.chronicle import chronicle_of, judge
from clashapp.rules.fight.duel import Duel
from clashapp.rules.phrases import phrase
from clashapp.rules.replay import Verdict
from clashapp.rules.street.arcade.run import (
    CONTINUES,
    FIGHTS,
    STEPS_UP,
    FightLost,
    FightWon,
    Run,
    bonus_of,
)
from clashapp.rules.street.tournament.achievements import TALLIES


def _judge_fight(duel: Duel, options: Mapping[str, str]) -> Verdict:
    number = int(options["fight"])
    require_range("the fight's number", number, 1, FIGHTS)
    require_range("the difficulty", level := int(options.get("level", 0)), 0, len(STEPS_UP) - 1)
    verdict = judge("street", duel, options)
    won = verdict.winner == "player"
    parts = bonus_of(duel, number - 1, level)._asdict() if won else {}
    figures = {**verdict.figures, "fight": number}
    score = sum(parts.values())
    return replace(verdict, score=score, figures=figures, rank=(number * won,), parts=parts)


def _stop(run: Run) -> Stop:
    """The last fight that was fought. Its HP is the continues that are left."""
    fought = max(1, run.fight + (run.is_down or run.has_tried))
    rival = f"street/fighter/{run.rivals[fought - 1]}"
    return Stop(fought, run.continues, run.score, subject=rival)


def _judge_run(run: Run, _options: Mapping[str, str]) -> Verdict:
    return Verdict(
        "player" if run.is_cleared else "enemy",
        run.score,
        {"fights_won": run.fight, "continues_used": CONTINUES - run.continues},
        parts={"fights": run.score + run.paid, "continues": -run.paid},
        kit={f"street/fighter/{run.fighter}": 1},
    )


FIGHT = chronicle_of("street", TALLIES, _judge_fight)
RUN = Chronicle[Run](
    _judge_run,
    _stop,
    tallies=[
        Tally("wins", FightWon, label=phrase("Fights won")),
        streak(
            "streak",
            (FightWon, FightLost),
            lambda event, _: isinstance(event, FightWon),
            label=phrase("Wins in a row"),
        ),
        peak("best_fight", FightWon, lambda won, _: won.points, phrase("Best fight")),
    ],
)
