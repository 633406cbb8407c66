"""What the career notes of a League run."""

from collections.abc import Mapping

from clashapp.rules.career.journal import Chronicle, Stop
from clashapp.rules.pocket.battle import PLAYER
from clashapp.rules.pocket.chronicle import fainted_in, hp_of, subject_of
from clashapp.rules.pocket.league.achievements import TALLIES
from clashapp.rules.pocket.league.run import BADGE_POINTS, LeagueRun
from clashapp.rules.replay import Verdict


def _trainer(run: LeagueRun) -> str:
    return f"league/trainer/{run.leader.id}"


def _rivals(run: LeagueRun) -> dict[str, bool]:
    return {_trainer(run): run.battle.winner == PLAYER} | fainted_in(run.battle.enemy.team)


def _judge(run: LeagueRun, _options: Mapping[str, str]) -> Verdict:
    for_badges = BADGE_POINTS * run.badges
    return Verdict(
        str(run.battle.winner),
        run.score,
        {"rounds": run.rounds, "stage": run.stage},
        parts={"badges": for_badges, "speed": run.score - for_badges},
        kit={subject_of(creature): creature.level for creature in run.team},
        rival=run.leader.name,
    )


CHRONICLE = Chronicle[LeagueRun](
    _judge,
    lambda run: Stop(run.stage + 1, hp_of(run.team), run.score, subject=_trainer(run)),
    _rivals,
    lambda run: map(subject_of, run.team),
    TALLIES,
)
