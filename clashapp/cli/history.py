"""The command that lists a profile's finished games."""

import argparse
import json
from collections.abc import Sequence
from datetime import datetime

from clashapp.cli.arguments import word
from clashapp.cli.profile import add_profile, fail, opened
from clashapp.games import GAMES
from clashapp.rules.career.record import Record
from clashapp.rules.career.run_links import link_of


def history(arguments: Sequence[str]) -> int:
    parser = argparse.ArgumentParser(
        prog="clash-arcade history", description="Lists the finished games, the newest first."
    )
    add = parser.add_argument
    add("game", nargs="?", type=word, choices=GAMES, help="a game with its modes, or one mode")
    add("--json", action="store_true", help="print one JSON list")
    add_profile(parser)
    options = parser.parse_args(arguments)
    games = [options.game, *GAMES[options.game].modes] if options.game else list(GAMES)
    with opened(options.profile) as (_, keeper):
        records, name = (
            keeper.games.read(lambda stored: list(stored.newest(games))),
            keeper.career.name,
        )
        if keeper.games.obstacle:
            fail(keeper.games.obstacle)
    if options.json:
        print(json.dumps([_entry(record, name) for record in records], ensure_ascii=False))
    else:
        print("\n".join(map(_line, records)) or "No game has been finished yet.")
    return 0


def _entry(record: Record, name: str) -> dict[str, object]:
    from clashapp.controllers.career.wording import headline

    game = GAMES[record.game]
    return {
        "game": game.mode_of or game.id,
        "mode": game.id if game.mode_of else None,
        "finished": record.finished,
        "won": record.won,
        "score": record.score,
        "link": link_of(record, name) or None,
        "result": record.result,
        "summary": headline(record),
        "origin": record.origin,
        "dated": record.has_date,
        "counts": record.counts,
    }


def _line(record: Record) -> str:
    from clashapp.controllers.career.wording import headline

    time = f"{datetime.fromisoformat(record.finished).astimezone():%Y-%m-%d %H:%M}"
    when, title = time if record.has_date else "earlier", GAMES[record.game].title
    return f"{when:16}  {title:17}  {record.result:7}  {headline(record)}"
