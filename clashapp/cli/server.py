"""The commands of a server's host."""

import argparse
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from clashapp.cli.arguments import (
    address,
    whole,
    word,
)
from clashapp.rules.boards import NAMES
from clashapp.rules.names import checked_name, tidy_name
from clashapp.rules.netplay.address import LAST_PORT

LARGEST_ID = 2**63 - 1

BOARD_FORMS = "power, daily-YYYY-MM-DD, tower-YYYY-Www or league-YYYY-MM-DD"


def serve(arguments: Sequence[str]) -> int:
    parser = argparse.ArgumentParser(
        prog="clash-arcade serve",
        description="Runs a leaderboard server, or a relay for online versus.",
        formatter_class=argparse.ArgumentDefaultsHelpFormatter,
    )
    add = parser.add_argument
    add("--host", type=str.strip, default="127.0.0.1", metavar="H", help="the address to listen on")
    add("--port", type=whole(0, LAST_PORT), default=8000, metavar="P", help="the port")
    _add_database(parser)
    add("--workers", type=whole(1, 256), default=1, metavar="N", help="processes")
    add(
        "--rate",
        type=whole(0, 10**9),
        default=120,
        metavar="N",
        help="requests a minute from one address; 0 is no limit",
    )
    add("--relay", type=whole(0, LAST_PORT), metavar="PORT", help="be a relay on this UDP port")
    add("--name-relay", type=address, metavar="HOST:PORT", help="tell players of this relay")
    options = parser.parse_args(arguments)
    if options.relay is not None:
        if options.name_relay:
            parser.error("--name-relay is for a leaderboard server, and --relay starts none")
        from clashapp.server import relay

        return relay.serve(options.host, options.relay)
    with _server_packages(parser):
        from clashapp.server.serve import serve as serve_boards
    named = str(options.name_relay or "")
    serve_boards(options.host, options.port, options.database, options.workers, options.rate, named)
    return 0


def moderate(arguments: Sequence[str]) -> int:
    parser = argparse.ArgumentParser(
        prog="clash-arcade moderate", description="Looks after the players of a leaderboard server."
    )
    actions = parser.add_subparsers(dest="action", required=True)

    def action(name: str, purpose: str) -> argparse.ArgumentParser:
        own = actions.add_parser(name, help=purpose, description=purpose)
        _add_database(own)
        if name != "list":
            own.add_argument("player", type=whole(1, LARGEST_ID), metavar="PLAYER", help="its id")
        return own

    add = action("list", "show the entries, with their players' ids").add_argument
    add("--board", type=_board, help=BOARD_FORMS)
    add("--name", type=tidy_name, default="", metavar="TEXT", help="a part of the name")
    add("--blocked", action="store_true", help="only blocked players")
    add("--limit", type=whole(1, 10**9), default=100, metavar="N", help="default: %(default)s")
    rename = action("rename", "show another name, whatever name the player sends")
    add = rename.add_mutually_exclusive_group(required=True).add_argument
    add("--to", dest="name", type=_name, metavar="NAME", help="the name to show")
    add("--undo", dest="name", action="store_const", const=None, help="show the player's own")
    add = action("remove", "remove a player's entries").add_argument
    add("--board", type=_board, help="default: all")
    action("block", "remove a player's entries, and refuse any more from that token")
    action("unblock", "take the player's results again")
    options = parser.parse_args(arguments)
    with _server_packages(parser):
        from clashapp.server.moderate import moderate
    moderate(options)
    return 0


def _add_database(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--database",
        type=str.strip,
        default="sqlite:///clash-arcade.db",
        metavar="URL",
        help="or postgresql://… (default: %(default)s)",
    )


@contextmanager
def _server_packages(parser: argparse.ArgumentParser) -> Iterator[None]:
    try:
        yield
    except ImportError as error:
        parser.exit(1, f"clash-arcade: {error}. Install clash-arcade[server] with pip.\n")


def _board(text: str) -> str:
    board = word(text).replace("-w", "-W")
    if not re.fullmatch(NAMES, board):
        raise argparse.ArgumentTypeError(f"{text!r} is not {BOARD_FORMS}")
    return board


def _name(text: str) -> str:
    try:
        return checked_name(text)
    except ValueError as fault:
        raise argparse.ArgumentTypeError(str(fault)) from None
