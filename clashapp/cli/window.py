"""The commands that open a window."""

import argparse
import builtins
import gc
import re
from collections.abc import Sequence
from typing import NoReturn

from clashapp import __version__
from clashapp.cli.arguments import (
    absolute_path,
    add_mode,
    address,
    parse_with_mode,
    replay_file,
    whole,
    word,
)
from clashapp.games import ONLINE_GAME, main_games
from clashapp.languages import LANGUAGES, code_of
from clashapp.options import LARGEST_TEXT, SMALLEST_TEXT, Options
from clashapp.rules.links import is_link
from clashapp.rules.netplay.address import LAST_PORT
from clashapp.services import errors, graphics_api

SMALLEST_SIDE, LARGEST_SIDE = 320, 8192
GRAPHICS_APIS = (graphics_api.AUTO, *graphics_api.AVAILABLE)


class _WindowParser(argparse.ArgumentParser):
    """Its errors reach a player who has no terminal."""

    def error(self, message: str) -> NoReturn:
        errors.report_fatal(message)
        self.exit(2, self.format_usage())


def play(arguments: Sequence[str]) -> int:
    parser = _WindowParser(
        prog="clash-arcade",
        description="Opens the arcade, or one of its games.",
        epilog="The other commands are sim, replay, verify, history, export, import, serve and "
        "moderate. Each has a --help.",
    )
    add = parser.add_argument
    add("game", nargs="?", type=_game_or_link, help=f"{', '.join(main_games())}, or a link")
    add_mode(parser)
    add(
        "--host",
        nargs="?",
        const=0,
        type=whole(0, LAST_PORT),
        metavar="PORT",
        help="with street: open an online lobby, and print its link; 0 is any free port",
    )
    add("--relay", type=address, metavar="HOST:PORT", help="with --host: meet through this relay")
    return _open_window(parser, arguments)


def replay(arguments: Sequence[str]) -> int:
    parser = _WindowParser(prog="clash-arcade replay", description="Shows a replay.")
    parser.add_argument("game", type=lambda text: str(replay_file(text)[0]), metavar="FILE")
    return _open_window(parser, arguments)


def _open_window(parser: argparse.ArgumentParser, arguments: Sequence[str]) -> int:
    add = parser.add_argument
    add("--seed", type=int, metavar="N", help="start afresh, with repeatable luck")
    add("--profile", type=absolute_path, metavar="DIR", help="keep all saves in this folder")
    add("--size", type=_size, metavar="WxH", help="the window's size, such as 1280x720")
    add("--quality", type=word, choices=("auto", "low", "high"), help="for this start only")
    add("--graphics", type=_graphics_api, metavar="API", help=f"one of {', '.join(GRAPHICS_APIS)}")
    add("--language", type=_language, metavar="CODE", help=f"one of {', '.join(LANGUAGES)}")
    add("--text-scale", type=_text_scale, metavar="PERCENT", help="the size of text, 100 to 200")
    add("--mute", action="store_true", help="play no sound")
    add(
        "--screenshot",
        type=absolute_path,
        metavar="FILE",
        help="save a picture, and exit",
    )
    add("--server", metavar="URL", help="use this leaderboard server")
    add("--version", action="version", version=f"%(prog)s {__version__}")
    # argparse takes any abbreviation. Nobody is there to close a box when a script takes pictures.
    is_unattended = any(each.startswith("--sc") for each in arguments)
    errors.destinations.message_box = errors.has_no_console() and not is_unattended
    options = parse_with_mode(parser, arguments)
    if getattr(options, "host", None) is not None or getattr(options, "relay", None):
        if options.game not in ("street", "tournament", ONLINE_GAME):
            parser.error("--host and --relay are for online versus: clash-arcade street --host")
        options.game, options.host = ONLINE_GAME, options.host or 0

    # A start makes little garbage. The collector is back once the first frame is drawn.
    gc.disable()
    try:
        _spare_imports_a_search()
        from clashapp import start
    except ImportError as error:
        errors.report_fatal(f"Qt cannot load: {error}\nInstall the missing library.")
        return 1
    return start.run(Options(**vars(options)))


def _spare_imports_a_search() -> None:
    """PySide reads the source of each later import, for `__feature__`, which the app never uses."""
    import PySide6.QtCore  # noqa: F401

    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)


def _game_or_link(text: str) -> str:
    if is_link(text):
        return text
    if word(text) not in (games := main_games()):
        raise argparse.ArgumentTypeError(f"{text!r} is not a link or one of {', '.join(games)}")
    return word(text)


def _language(text: str) -> str:
    if not (code := code_of(text)):
        raise argparse.ArgumentTypeError(f"{text!r} is not one of {', '.join(LANGUAGES)}")
    return code


def _text_scale(text: str) -> int:
    """Takes 150, 150% or 1.5."""
    if match := re.fullmatch(r"(\d{1,3}(?:[.,]\d{1,9})?)\s*(%?)", text.strip()):
        figure = float(match[1].replace(",", "."))
        percent = round(figure if match[2] or figure >= SMALLEST_TEXT else figure * 100)
        if SMALLEST_TEXT <= percent <= LARGEST_TEXT:
            return percent
    raise argparse.ArgumentTypeError(f"must be a percentage from {SMALLEST_TEXT} to {LARGEST_TEXT}")


def _graphics_api(text: str) -> str:
    if word(text) not in GRAPHICS_APIS:
        raise argparse.ArgumentTypeError(
            f"this system has {', '.join(GRAPHICS_APIS)}, not {text!r}"
        )
    return word(text)


def _size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"(\d{1,9})\s*[x×]\s*(\d{1,9})", word(text))
    if not match:
        raise argparse.ArgumentTypeError(f"{text!r} is not a size such as 1280x720")
    width, height = map(int, match.groups())
    if not all(SMALLEST_SIDE <= side <= LARGEST_SIDE for side in (width, height)):
        raise argparse.ArgumentTypeError(f"sides must be from {SMALLEST_SIDE} to {LARGEST_SIDE}")
    return width, height
