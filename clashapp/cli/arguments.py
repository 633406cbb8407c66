"""The kinds of argument that several commands take."""

import argparse
from collections.abc import Callable, Sequence
from pathlib import Path

from clashapp.games import GAMES
from clashapp.rules.netplay.address import Address, parse_address
from clashapp.services import errors


def add_mode(parser: argparse.ArgumentParser) -> None:
    modes = [f"{game.id} ({game.mode_of})" for game in GAMES.values() if game.mode_of]
    parser.add_argument("--mode", type=word, metavar="NAME", help=", ".join(modes))


def parse_with_mode(
    parser: argparse.ArgumentParser, arguments: Sequence[str]
) -> argparse.Namespace:
    """A mode takes its game's place, as it has an entry of its own in `GAMES`."""
    options = parser.parse_args(arguments)
    if (mode := vars(options).pop("mode", None)) is not None:
        if options.game not in GAMES:
            parser.error("--mode needs the name of a game before it")
        if mode not in (modes := GAMES[options.game].modes):
            known = f"; try {', '.join(modes)}" if modes else ""
            parser.error(f"{options.game} has no mode {mode!r}{known}")
        options.game = mode
    return options


def word(text: str) -> str:
    return text.strip().lower()


def absolute_path(text: str) -> Path:
    return Path(text).expanduser().absolute()


def whole(least: int, most: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not text.strip().isdecimal() or not least <= int(text) <= most:
            raise argparse.ArgumentTypeError(f"must be a whole number from {least} to {most}")
        return int(text)

    return parse


def replay_file(text: str) -> tuple[Path, str]:
    """The file, and its true result."""
    from clashapp.controllers.frontend import frontend_of
    from clashapp.replays import BadReplay, verify
    from clashapp.services.storage.replay_file import load

    try:
        replay = load(absolute_path(text))
        verdict = verify(replay)
    except BadReplay as fault:
        errors.report_fatal(str(fault))
        raise SystemExit(1) from None
    game = GAMES[replay.game]
    result = f"{game.title}: {frontend_of(game.id).describe_replay(replay, verdict)}"
    return absolute_path(text), f"{result}\nwinner {verdict.winner}\nscore {verdict.score}"


def address(text: str) -> Address:
    if not (parsed := parse_address(text)):
        raise argparse.ArgumentTypeError(f"{text!r} is not an address such as example.org:7777")
    return parsed
