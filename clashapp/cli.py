"""The command line. Qt is imported only when a window is wanted."""

import argparse
import gc
import re
import sys
from collections.abc import Sequence
from pathlib import Path

from clashapp import __version__
from clashapp.games import GAMES, is_link

SMALLEST_SIDE, LARGEST_SIDE = 320, 8192
MOST_GAMES = 1_000_000


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    if arguments and _word(arguments[0]) == "sim":
        return _simulate(arguments[1:])
    return _play(arguments)


def _play(arguments: Sequence[str]) -> int:
    parser = argparse.ArgumentParser(
        prog="clash-arcade",
        description="Opens the arcade, or one of its games.",
        epilog="`clash-arcade sim --help` describes the simulator.",
    )
    add = parser.add_argument
    add("game", nargs="?", type=_game_or_link, help=f"{', '.join(GAMES)}, or a challenge link")
    add("--seed", type=int, metavar="N", help="start afresh, with repeatable luck")
    add("--profile", type=_path, metavar="DIR", help="keep all saves in this folder")
    add("--size", type=_size, metavar="WxH", help="the window's size, such as 1280x720")
    add("--quality", type=_word, choices=("auto", "low", "high"), default="auto")
    add("--mute", action="store_true", help="play no sound")
    add("--screenshot", type=_path, metavar="FILE", help="save a picture of the window and exit")
    add("--version", action="version", version=f"%(prog)s {__version__}")
    options = parser.parse_args(arguments)

    gc.disable()  # Starting makes many objects and no garbage. The first frame turns it back on.
    try:
        from clashapp import app
    except ImportError as error:
        parser.exit(1, f"clash-arcade: Qt cannot load: {error}\nInstall the missing library.\n")
    return app.run(app.Options(**vars(options)))


def _simulate(arguments: Sequence[str]) -> int:
    from clashapp import sim

    parser = argparse.ArgumentParser(
        prog="clash-arcade sim", description="Lets a computer player play many games."
    )
    add = parser.add_argument
    add("game", type=_word, choices=GAMES)
    add("--player", type=_word, required=True, metavar="NAME")
    add("--games", type=_game_count, default=1000, metavar="N", help="default: %(default)s")
    add("--seed", type=int, default=0, metavar="N", help="default: %(default)s")
    add("--json", action="store_true", help="print one JSON object")
    options = parser.parse_args(arguments)

    players = sim.player_names(options.game)
    if options.player not in players:
        parser.error(f"{options.game} has no player {options.player!r}; try {', '.join(players)}")
    report = sim.simulate(options.game, options.player, options.games, options.seed)
    print(sim.format_report(report, options.json))
    return 0


def _word(text: str) -> str:
    return text.strip().lower()


def _game_or_link(text: str) -> str:
    if is_link(text):
        return " ".join(text.split())
    if _word(text) not in GAMES:
        raise argparse.ArgumentTypeError(f"{text!r} is not a link or one of {', '.join(GAMES)}")
    return _word(text)


def _path(text: str) -> Path:
    return Path(text).expanduser().absolute()


def _size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"(\d{1,9})\s*[x×]\s*(\d{1,9})", _word(text))
    if not match:
        raise argparse.ArgumentTypeError(f"{text!r} is not a size such as 1280x720")
    width, height = map(int, match.groups())
    if not all(SMALLEST_SIDE <= side <= LARGEST_SIDE for side in (width, height)):
        raise argparse.ArgumentTypeError(f"sides must be from {SMALLEST_SIDE} to {LARGEST_SIDE}")
    return width, height


def _game_count(text: str) -> int:
    if not text.strip().isdecimal() or not 1 <= int(text) <= MOST_GAMES:
        raise argparse.ArgumentTypeError(f"must be a whole number from 1 to {MOST_GAMES}")
    return int(text)
