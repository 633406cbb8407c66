"""What the career notes of a League run."""

from collections.abc import Iterator, Mapping

from clashapp.rules.career.journal import Chronicle, Stop, subjects
from clashapp.rules.pocket.battle import PLAYER
from clashapp.rules.pocket.chronicle import fainted_in, hp_of, subject_of
from clashapp.rules.pocket.league import scoring
from clashapp.rules.pocket.league.achievements import TALLIES
from clashapp.rules.pocket.league.offers import Reward
from clashapp.rules.pocket.league.run import LeagueRun
from clashapp.rules.replay import Verdict


def _trainer(run: LeagueRun) -> str:
    return f"league/trainer/{run.leader.id}"


def _rivals(run: LeagueRun) -> dict[str, bool]:
    if run.is_at_fork:
        return {}
    trainer = {} if run.battle.is_wild else {_trainer(run): run.battle.winner == PLAYER}
    return trainer | fainted_in(run.battle.enemy.team)


def _sights(run: LeagueRun) -> Iterator[str]:
    yield from map(subject_of, run.team)
    for creature in run.team + run.battle.enemy.team * (not run.is_at_fork):
        yield from subjects("league", "move", creature.moves)
        yield from subjects("league", "item", filter(None, [creature.item]))
    for gift in (gift for offer in run.offers for gift in offer.gifts):
        if gift.kind in (Reward.MOVE, Reward.ITEM):
            yield f"league/{gift.kind}/{gift.id}"


def _judge(run: LeagueRun, _options: Mapping[str, str]) -> Verdict:
    return Verdict(
        str(run.battle.winner),
        scoring.score(run),
        {"rounds": run.rounds, "stage": run.stage} | ({"tier": run.tier} if run.tier else {}),
        parts=scoring.parts(run),
        kit={subject_of(creature): creature.level for creature in run.team},
        rival=run.leader.name,
    )


CHRONICLE = Chronicle[LeagueRun](
    _judge,
    lambda run: Stop(run.stage + 1, hp_of(run.team), scoring.score(run), subject=_trainer(run)),
    _rivals,
    _sights,
    TALLIES,
)
