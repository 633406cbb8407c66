"""Street Clash's save file, and the line that the launcher shows of a replay."""

from clashapp.controllers.fight.record import Record
from clashapp.rules.phrases import phrase
from clashapp.rules.replay import Replay, Verdict
from clashapp.rules.street.tournament.catalogue import CATALOGUES
from clashapp.services.storage.formats import SaveFormat
from clashapp.text import tr

FORMAT = SaveFormat("street", "Street Clash", version=1, kind=Record)

# By the winner: for one round, and for a longer match.
RESULTS = {
    "player": (
        phrase("{first} beat {second}, {health} health left"),
        phrase("{first} beat {second} {wins}–{losses}, {health} health left"),
    ),
    "enemy": (
        phrase("{first} lost to {second}, {health} health left"),
        phrase("{first} lost to {second} {wins}–{losses}, {health} health left"),
    ),
    "draw": (
        phrase("{first} drew with {second}, {health} health left"),
        phrase("{first} drew with {second} {wins}–{losses}, {health} health left"),
    ),
}


def fighter_names(replay: Replay) -> list[str]:
    """The tournament's newest catalogue has every fighter of every mode and version."""
    return [CATALOGUES.newest.fighters[replay.options[side]].name for side in ("player", "enemy")]


def describe_replay(replay: Replay, verdict: Verdict) -> str:
    first, second = fighter_names(replay)
    winner, (is_won, *_, health), figures = verdict.winner, verdict.rank, dict(verdict.figures)
    if is_won and winner == "enemy":  # An online match is told from its winner's side.
        winner, first, second = "player", second, first
        figures |= {"wins": figures["losses"], "losses": figures["wins"]}
    result = RESULTS[winner][figures["rounds"] > 1]
    return tr(result, first=first, second=second, health=health, **figures)
