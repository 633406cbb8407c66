"""Street Clash's replays. A command is `[player's bits, enemy's bits, ticks]`."""

from collections.abc import Iterator

from clashapp.rules.checks import require, require_range
from clashapp.rules.replay import Replay, Verdict
from clashapp.rules.street.duel import MATCH_LENGTHS, PHYSICS, ROUND_TICKS, StreetDuel
from clashapp.rules.street.roster import FIGHTERS


def blank(duel: StreetDuel, opponent: str) -> Replay:
    """`opponent` is what the HUD calls the second seat."""
    player, enemy = (body.id for body in duel.fighters)
    options = {"player": player, "enemy": enemy, "width": str(round(duel.width))}
    if duel.rounds > 1:
        options["rounds"] = str(duel.rounds)
    if opponent != "CPU":
        options["opponent"] = opponent
    return Replay("street", 0, options, rules=2 if duel.rounds > 1 else 1)


def record(replay: Replay, inputs: tuple[int, int]) -> None:
    if replay.commands and replay.commands[-1][:2] == list(inputs):
        replay.commands[-1][2] += 1
    else:
        replay.commands.append([*inputs, 1])


def begin(replay: Replay) -> StreetDuel:
    width = int(replay.options["width"])
    require_range("the stage's width", width, int(PHYSICS.least_view[0]), 50_000)
    rounds = int(replay.options.get("rounds", 1))
    require(rounds in MATCH_LENGTHS, "a match has one round or three")
    return StreetDuel.start(replay.options["player"], replay.options["enemy"], width, rounds)


def inputs(replay: Replay) -> Iterator[tuple[int, int]]:
    for mine, theirs, count in replay.commands:
        require_range("a command's ticks", count, 1, ROUND_TICKS)
        yield from [(mine, theirs)] * count


def verify(replay: Replay) -> Verdict:
    duel = begin(replay)
    for both in inputs(replay):
        require(not duel.winner, "it goes on after the match has ended")
        duel.tick(both)
    require(duel.winner is not None, "it stops before the match ends")
    player, enemy = (FIGHTERS[body.id].name for body in duel.fighters)
    verb = {"player": "beat", "enemy": "lost to", "draw": "drew with"}[str(duel.winner)]
    health = duel.fighters[0].health
    tally = " {}–{}".format(*duel.tally) if duel.rounds > 1 else ""
    summary = f"{player} {verb} {enemy}{tally}, {health} health left"
    return Verdict(str(duel.winner), health, summary)
