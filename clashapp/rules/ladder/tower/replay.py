"""The Tower's replays, and the week's Tower. A command is `[verb, target]`."""

from datetime import date

from clashapp.rules.checks import require
from clashapp.rules.ladder.tower.climb import Climb, Command, Verb
from clashapp.rules.ladder.tower.state import Phase
from clashapp.rules.replay import Replay, ReplayRules, Verdict
from clashapp.rules.rng import Rng


def week_of(day: date) -> str:
    year, week, _ = day.isocalendar()
    return f"{year:04}-W{week:02}"


def weekly_seed(week: str) -> int:
    monday = date.fromisoformat(week)
    require(week_of(monday) == week, "a week is written YYYY-Www")
    return Rng.seeded(monday.toordinal(), "weekly").next()


def blank(seed: int) -> Replay:
    return Replay("tower", seed)


def blank_weekly(week: str) -> Replay:
    return Replay("tower", weekly_seed(week), {"week": week})


def commands_of(replay: Replay) -> list[Command]:
    return [Command(Verb(verb), target) for verb, target in replay.commands]


def _begin(replay: Replay) -> Climb:
    if "week" in replay.options:
        require(replay.seed == weekly_seed(replay.options["week"]), "it is not that week's seed")
    return Climb.start(replay.seed)


def _play(climb: Climb, replay: Replay) -> Verdict:
    for command in commands_of(replay):
        climb.obey(command)
    require(climb.is_over, "it stops before the run ends")
    winner = "player" if climb.phase is Phase.WON else "enemy"
    return Verdict(winner, climb.score, {"floor": climb.floor})


REPLAYS = ReplayRules([1], _begin, _play)
