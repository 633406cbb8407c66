"""The commands that play by the rules alone."""

import argparse
from collections.abc import Sequence

from clashapp.cli.arguments import (
    add_mode,
    parse_with_mode,
    replay_file,
    whole,
    word,
)
from clashapp.games import GAMES, main_games

MOST_GAMES = 1_000_000


def simulate(arguments: Sequence[str]) -> int:
    from clashapp import sim

    parser = argparse.ArgumentParser(
        prog="clash-arcade sim", description="Lets a computer player play many games."
    )
    add = parser.add_argument
    add("game", type=word, choices=main_games())
    add_mode(parser)
    add("--player", type=word, required=True, metavar="NAME")
    add("--opponent", type=word, metavar="NAME", help="a second player, in place of the CPU")
    add(
        "--games",
        type=whole(1, MOST_GAMES),
        default=1000,
        metavar="N",
        help="default: %(default)s",
    )
    add("--seed", type=int, default=0, metavar="N", help="default: %(default)s")
    add("--level", type=int, default=0, metavar="N", help="a harder opponent; default: 0")
    add("--hero", type=word, metavar="ID", help="in the Tower; default: each in turn")
    add("--ascension", type=int, default=0, metavar="N", help="in the Tower; default: 0")
    add("--json", action="store_true", help="print one JSON object")
    options = parse_with_mode(parser, arguments)

    simulator = GAMES[options.game].simulator
    players, levels = simulator.players, simulator.levels
    if options.opponent is not None and not simulator.versus:
        parser.error(f"{options.game} takes no --opponent")
    if options.opponent is not None and options.level:
        parser.error("--level is the CPU's, and --opponent replaces the CPU")
    for name in (options.player, options.opponent):
        if name is not None and name not in players:
            parser.error(f"{options.game} has no player {name!r}; try {', '.join(players)}")
    if options.level not in levels:
        known = f"levels from 0 to {levels[-1]}" if levels[-1] else "only level 0"
        parser.error(f"{options.game} has {known}")
    if options.hero is not None and options.hero not in (
        heroes := simulator.heroes(options.player)
    ):
        known = f"; try {', '.join(heroes)}" if heroes else ""
        parser.error(f"{options.game}'s {options.player} has no hero {options.hero!r}{known}")
    if options.ascension not in (steps := simulator.ascensions):
        known = f"ascensions from 0 to {steps[-1]}" if steps[-1] else "no ascensions"
        parser.error(f"{options.game} has {known}")
    report = sim.simulate(**{key: value for key, value in vars(options).items() if key != "json"})
    print(sim.format_report(report, options.json))
    return 0


def verify(arguments: Sequence[str]) -> int:
    parser = argparse.ArgumentParser(prog="clash-arcade verify", description="Checks a replay.")
    parser.add_argument("file", type=replay_file, metavar="FILE")
    print(parser.parse_args(arguments).file[1])
    return 0
