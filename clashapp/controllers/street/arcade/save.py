"""Arcade's save file, and the lines that the launcher shows of it and of its replays."""

from functools import partial

from clashapp.controllers.street.save import fighter_names
from clashapp.rules.phrases import phrase
from clashapp.rules.replay import Replay, Verdict
from clashapp.rules.saved_runs import list_the_run
from clashapp.rules.street.arcade.run import FIGHTS, Progress, Run, repair
from clashapp.services.storage.formats import SaveFormat
from clashapp.text import tr

FORMAT = SaveFormat(
    "arcade", "Street Arcade", 3, Progress, repair, migrations={1: partial(list_the_run, key="run")}
)

RESULTS = {
    "player": phrase("Fight {fight}: {first} beat {second} {wins}–{losses}"),
    "enemy": phrase("Fight {fight}: {first} lost to {second} {wins}–{losses}"),
    "draw": phrase("Fight {fight}: {first} drew with {second} {wins}–{losses}"),
}


def standing(run: Run) -> str:
    return tr("Fight {fight} of {fights}", fight=run.fight + 1, fights=FIGHTS)


def best_result(progress: Progress) -> str:
    score = max((best.score for best in progress.records.values()), default=0)
    return tr("Best score {score}", score=score) if score else ""


def describe_replay(replay: Replay, verdict: Verdict) -> str:
    if (won := verdict.figures.get("fights_won")) is not None:  # The whole run.
        if verdict.winner == "player":
            return tr("{points} pts, cleared Arcade", points=verdict.score)
        return tr("{points} pts, lost in fight {fight}", points=verdict.score, fight=won + 1)
    first, second = fighter_names(replay)
    return tr(RESULTS[verdict.winner], first=first, second=second, **verdict.figures)
