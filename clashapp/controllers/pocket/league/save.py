"""The League's save file and replays, and the lines that the launcher shows of them."""

from clashapp.rules.career.record import Record
from clashapp.rules.pocket.battle import PLAYER
from clashapp.rules.pocket.league.catalogue import CATALOGUES
from clashapp.rules.pocket.league.progress import Progress, repair
from clashapp.rules.pocket.league.run import LeagueRun
from clashapp.rules.pocket.league.scoring import BADGE_POINTS, ROUNDS_FOR_POINTS
from clashapp.rules.replay import Replay, Verdict
from clashapp.rules.saved_runs import list_the_run
from clashapp.services.storage.formats import SaveFormat
from clashapp.text import tr

FORMAT = SaveFormat("league", "Pocket League", 3, Progress, repair, migrations={1: list_the_run})


def standing(run: LeagueRun) -> str:
    return tr("A run in battle {battle}", battle=run.stage + 1)


def best_result(progress: Progress) -> str:
    if progress.hall:
        return tr("{n} League titles", "", len(progress.hall))
    return tr("{n} badges", "", progress.most_badges) if progress.most_badges else ""


def describe_replay(_replay: Replay, verdict: Verdict) -> str:
    if verdict.winner == PLAYER and (tier := verdict.figures.get("tier")):
        return tr("Won tier {tier} in {n} rounds", "", verdict.figures["rounds"], tier=tier)
    if verdict.winner == PLAYER:
        return tr("Won the League in {n} rounds", "", verdict.figures["rounds"])
    battle = verdict.figures["stage"] + 1
    return tr("Lost to {rival} in battle {battle}", rival=verdict.rival, battle=battle)


def listed_games(progress: Progress) -> list[Record]:
    """The titles that were won before there was a history."""
    last = CATALOGUES[1].last_stage
    return [
        Record(
            Replay(FORMAT.name, 0),
            Verdict(
                PLAYER,
                BADGE_POINTS * (last + 1) + max(0, ROUNDS_FOR_POINTS - entry.rounds),
                {"rounds": entry.rounds, "stage": last},
                kit={f"pocket/species/{member.id}": member.level for member in entry.team},
            ),
        )
        for entry in progress.hall
        if not entry.is_in_history
    ]
