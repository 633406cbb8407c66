"""The replay of a match. A command is `[player's bits, enemy's bits, ticks]`."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from clashapp.rules.checks import require, require_range
from clashapp.rules.fight.duel import LONGEST_FIGHT, Duel, Physics
from clashapp.rules.fight.events import Event
from clashapp.rules.phrases import phrase
from clashapp.rules.replay import Replay

# A replay's `opponent` is one of these. RIVAL is at another device, and CPU is at level 0.
CPU, SECOND_PLAYER, RIVAL, DUMMY = (
    phrase("CPU"),
    phrase("Player 2"),
    phrase("Rival"),
    phrase("Dummy"),
)
CPU_LEVELS = phrase("Normal"), phrase("Hard"), phrase("Expert")

# By the number of ticks played, the widths that the stage then took, in order.
Resizes = dict[int, list[int]]


def record(
    game: str,
    duel: Duel,
    opponent: str,
    ticks: Iterable[tuple[int, int]],
    first_width: int = 0,
    resizes: Resizes | None = None,
) -> Replay:
    """`game` is the mode's id, and `ticks` has both seats' inputs in each tick."""
    player, enemy = (body.id for body in duel.fighters)
    options = {"player": player, "enemy": enemy, "width": str(first_width or duel.width)}
    if resizes:
        options["resizes"] = " ".join(f"{at}:{width}" for at in resizes for width in resizes[at])
    if duel.rounds > 1:
        options["rounds"] = str(duel.rounds)
    if opponent != CPU:
        options["opponent"] = opponent
    if duel.catalogue.has_choice_of_stage:
        options["stage"] = duel.stage
    commands = [[*bits, len(list(same))] for bits, same in groupby(ticks)]
    return Replay(game, 0, options, commands, duel.catalogue.version)


def recorded_inputs(replay: Replay) -> Iterator[tuple[int, int]]:
    for mine, theirs, count in replay.commands:
        require_range("a command's ticks", count, 1, LONGEST_FIGHT)
        yield from [(mine, theirs)] * count


def checked_width(text: str, physics: Physics) -> int:
    require_range("the stage's width", width := int(text), physics.least_view[0], physics.widest)
    return width


def recorded_resizes(replay: Replay, duel: Duel) -> Resizes:
    resizes: Resizes = {}
    for each in replay.options.get("resizes", "").split():
        at, width = each.split(":")
        require(0 <= int(at) < duel.settling, "the stage cannot be resized then")
        resizes.setdefault(int(at), []).append(checked_width(width, duel.physics))
    return resizes


def can_be_kept(duel: Duel, ticks: int) -> bool:
    """No clock ends a duel without rounds, so a file could otherwise ask for days of play."""
    return duel.has_rounds or ticks <= LONGEST_FIGHT


def is_between_people(replay: Replay) -> bool:
    return replay.options.get("opponent") in (SECOND_PLAYER, RIVAL)


def steps(duel: Duel, replay: Replay) -> Iterator[list[Event]]:
    resizes = recorded_resizes(replay, duel)
    for played, both in enumerate(recorded_inputs(replay)):
        require(not duel.winner, "it goes on after the match has ended")
        require(can_be_kept(duel, played + 1), "it lasts over five minutes")
        for width in resizes.get(played, ()):
            duel.resize(width)
        yield duel.tick(both)
    require(duel.winner is not None, "it stops before the match ends")
