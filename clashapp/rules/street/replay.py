"""Street Clash's replays. A command is `[player's bits, enemy's bits, ticks]`."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from clashapp.rules.checks import require, require_range
from clashapp.rules.phrases import phrase
from clashapp.rules.replay import Replay, ReplayRules, Verdict
from clashapp.rules.street.duel import StreetDuel
from clashapp.rules.street.match import (
    INTERMISSION_TICKS,
    MATCH_LENGTHS,
    PHYSICS,
    ROUND_TICKS,
    Match,
)

LONGEST_MATCH_TICKS = max(MATCH_LENGTHS) * (ROUND_TICKS + INTERMISSION_TICKS)
# What a replay's `opponent` holds for the default CPU, which it leaves out, and for a person at
# this device or at another.
CPU, SECOND_PLAYER, RIVAL = phrase("CPU"), phrase("Player 2"), phrase("Rival")


def record(duel: Match, opponent: str, ticks: Iterable[tuple[int, int]]) -> Replay:
    """The replay of a match, from both seats' inputs in each of its ticks."""
    player, enemy = (body.id for body in duel.fighters)
    options = {"player": player, "enemy": enemy, "width": str(round(duel.width))}
    if duel.rounds > 1:
        options["rounds"] = str(duel.rounds)
    if opponent != CPU:
        options["opponent"] = opponent
    commands = []
    for bits, same in groupby(ticks):
        # Earlier versions of the app refuse a command that lasts longer than a round.
        for left in range(len(list(same)), 0, -ROUND_TICKS):
            commands.append([*bits, min(left, ROUND_TICKS)])
    return Replay("street", 0, options, commands, rules=2 if duel.rounds > 1 else 1)


def inputs(replay: Replay) -> Iterator[tuple[int, int]]:
    for mine, theirs, count in replay.commands:
        require_range("a command's ticks", count, 1, LONGEST_MATCH_TICKS)
        yield from [(mine, theirs)] * count


def _any_match(replay: Replay) -> StreetDuel:
    width = int(replay.options["width"])
    require_range("the stage's width", width, int(PHYSICS.least_view[0]), 50_000)
    rounds = int(replay.options.get("rounds", 1))
    require(rounds in MATCH_LENGTHS, "a match has one round or three")
    require(rounds == 1 or replay.rules > 1, "a best of three needs rules 2")
    return StreetDuel.start(replay.options["player"], replay.options["enemy"], width, rounds)


def play(duel: Match, replay: Replay) -> Verdict:
    for both in inputs(replay):
        require(not duel.winner, "it goes on after the match has ended")
        duel.tick(both)
    require(duel.winner is not None, "it stops before the match ends")
    wins, losses = duel.tally
    figures = {"rounds": duel.rounds, "wins": wins, "losses": losses}
    # Online, both sides store the same file, and only the winner's may become its best.
    seat = int(duel.winner == "enemy" and replay.options.get("opponent") == RIVAL)
    rank = int(seat or duel.winner == "player"), duel.fighters[seat].health
    return Verdict(str(duel.winner), duel.fighters[0].health, figures, rank)


REPLAYS = ReplayRules([1, 2], _any_match, play)
