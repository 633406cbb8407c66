"""The League's save file and replays, and the lines that the launcher shows of them."""

from clashapp.rules.pocket.battle import PLAYER
from clashapp.rules.pocket.league.catalogue import CATALOGUES, road
from clashapp.rules.pocket.league.progress import Progress, repair
from clashapp.rules.pocket.league.run import LeagueRun
from clashapp.rules.replay import Replay, Verdict
from clashapp.rules.saved_runs import list_the_run
from clashapp.services.storage.formats import SaveFormat
from clashapp.text import tr

FORMAT = SaveFormat("league", "Pocket League", 2, Progress, repair, migrations={1: list_the_run})


def standing(run: LeagueRun) -> str:
    return tr("A run in battle {battle}", battle=run.stage + 1)


def best_result(progress: Progress) -> str:
    if progress.hall:
        return tr("{n} League titles", "", len(progress.hall))
    return tr("{n} badges", "", progress.most_badges) if progress.most_badges else ""


def describe_replay(replay: Replay, verdict: Verdict) -> str:
    if verdict.winner == PLAYER:
        return tr("Won the League in {n} rounds", "", verdict.figures["rounds"])
    stage = verdict.figures["stage"]
    rival = road(CATALOGUES[replay.rules], replay.seed)[stage].name
    return tr("Lost to {rival} in battle {battle}", rival=rival, battle=stage + 1)
