"""All of a player's progress as one JSON file."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from datetime import datetime
from hashlib import sha256
from itertools import repeat
from typing import Any

from clashapp import replays
from clashapp.controllers.career import keeper
from clashapp.controllers.career.earlier import earlier_records
from clashapp.controllers.frontend import frontend_of
from clashapp.controllers.shell.imported_record import checked_record
from clashapp.games import GAMES
from clashapp.replays import BadReplay
from clashapp.rules.career.progress import Career
from clashapp.rules.career.record import Origin, Record, better_known
from clashapp.services.storage.formats import Contents, Data, SaveFormat, TooNew
from clashapp.services.storage.replay_folder import review_named
from clashapp.services.worker import with_pauses
from clashapp.text import sentences, tr

KIND, VERSION = "clash-arcade-progress", 2
LARGEST_MEGABYTES = 100
LARGEST_BYTES = LARGEST_MEGABYTES * 1_000_000
CAREER = keeper.FORMAT.name

# By the name of each one's format: a game's id, or `CAREER`.
Saves = dict[str, Contents[Any]]


class BadArchive(Exception):
    """The text is written for the player."""


@dataclass(slots=True)
class Archive:
    # An export has the games of the version that made it, which may be fewer than there are now.
    saves: Saves
    games: list[Record] = field(default_factory=list)
    # Version 1 held replays that nobody had played through. This many break the rules.
    broken_replays: int = 0


def formats() -> dict[str, SaveFormat[Any]]:
    return {game: frontend_of(game).save for game in GAMES} | {CAREER: keeper.FORMAT}


def dump(saves: Saves, games: Iterable[bytes] = ()) -> bytes:
    """`games` are the history's documents. Each gets a line, and passes through unparsed."""
    documents = {name: formats()[name].to_document(save) for name, save in saves.items()}
    career = documents.pop(CAREER, None) or keeper.FORMAT.to_document(Contents(Career()))
    content, lines = {"saves": documents, "career": career}, list(with_pauses(games))
    digest = _digest(content, map(json.loads, lines))
    whole = {
        "kind": KIND,
        "version": VERSION,
        "sha256": digest,
        "content": content | {"history": []},
    }
    head, _, tail = json.dumps(whole, indent=0).encode().rpartition(b"[]")
    return b"".join([head, b"[\n", b",\n".join(lines), b"\n]", tail, b"\n"])


def require_size(size: int) -> None:
    if size > LARGEST_BYTES:
        limit = LARGEST_MEGABYTES
        raise BadArchive(
            tr("The file is over {size} MB, more than an export may hold.", size=limit)
        )


def parse(data: bytes, written: datetime) -> Archive:
    """`written` is the file's time, which dates those games of version 1 that have none."""
    require_size(len(data))
    pauses = with_pauses(repeat(None))
    try:
        # The parser would otherwise keep the GIL from the first byte to the last.
        return _open(json.loads(data, object_hook=lambda part: next(pauses) or part), written)
    except TooNew:
        newer = tr("The file comes from a newer version of Clash Arcade. Update to import it.")
        raise BadArchive(newer) from None
    except json.JSONDecodeError as fault:
        unread = tr("The file is damaged at line {line}, or is not an export.", line=fault.lineno)
        raise BadArchive(unread) from None
    except (ValueError, RecursionError):
        raise BadArchive(tr("The file is damaged, or is not Clash Arcade progress.")) from None
    except BadReplay as fault:
        unusable = tr("The file holds a replay that cannot be used.")
        raise BadArchive(sentences(unusable, fault.sentence)) from None


def _open(document: object, written: datetime) -> Archive:
    if not isinstance(document, dict) or document.get("kind") != KIND:
        raise BadArchive(tr("The file is not Clash Arcade progress. Choose one made by Export."))
    match document:
        case {"version": int(version)} if version > VERSION:
            raise TooNew
        case {"version": 1, "content": {"saves": dict(saves), "replays": dict(named)} as content}:
            _require_digest(document, _digest(content))
            return _of_version_1(_read_saves(saves), named, written)
        case {"version": 2, "content": {"saves": dict(saves), "history": list(games)} as content}:
            _require_digest(document, _digest(content, games))
            career = {CAREER: keeper.FORMAT.from_document(content.get("career"))}
            return Archive(_read_saves(saves) | career, _distinct(_read_games(games)))
    raise BadArchive(tr("The file is damaged: its version or its content is missing."))


def _read_saves(saves: Data) -> Saves:
    if saves.keys() - GAMES.keys():
        raise TooNew
    return {
        game: frontend_of(game).save.from_document(saves[game]) for game in GAMES if game in saves
    }


def _read_games(documents: list[object]) -> Iterator[Record]:
    for place in with_pauses(range(len(documents))):
        # Each is let go of as it is read, or a long history would be in memory twice.
        document, documents[place] = documents[place], None
        try:
            yield checked_record(document)
        except ValueError:
            fault = tr(
                "The file is damaged: game {number} of its history cannot be read.",
                number=place + 1,
            )
            raise BadArchive(fault) from None


def _of_version_1(saves: Saves, named: Data, written: datetime) -> Archive:
    """It had replay files in place of a history, and no career."""
    games = [r for game in saves for r in earlier_records(game, saves[game].progress, written)]
    career, broken = Career(), 0
    for name, document in with_pauses(named.items()):
        replay = replays.from_document(document)
        try:
            record, _, met = review_named(name, replay, written)
        except BadReplay:
            broken += 1
            continue
        games.append(record)
        career.meet(met if record.origin is Origin.EARLIER else ())
    return Archive(saves | {CAREER: Contents(career)}, _distinct(games), broken)


def _distinct(records: Iterable[Record]) -> list[Record]:
    by_id: dict[str, Record] = {}
    for record in records:
        by_id[record.id] = better_known(by_id.get(record.id, record), record)
    return list(by_id.values())


def _require_digest(document: Data, digest: str) -> None:
    if document.get("sha256") != digest:
        raise BadArchive(tr("The file is damaged: its content has changed since the export."))


def _digest(content: Data, history: Iterable[object] | None = None) -> str:
    """That of the content as `json.dumps` sorts it, so an editor's re-indenting keeps it.

    A history is taken game by game, as one call for all of it would hold the window up.
    """
    if history is None:
        return sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()
    before = json.dumps({k: v for k, v in content.items() if k < "history"}, sort_keys=True)
    after = json.dumps({k: v for k, v in content.items() if k > "history"}, sort_keys=True)
    digest = sha256(f'{before[:-1]}, "history": ['.encode())
    for place, game in enumerate(with_pauses(history)):
        digest.update(b", " * bool(place) + json.dumps(game, sort_keys=True).encode())
    digest.update(f"], {after[1:]}".encode())
    return digest.hexdigest()
