"""All of a player's progress as one JSON file."""

import json
from dataclasses import dataclass
from hashlib import sha256
from typing import Any

from clashapp import replays
from clashapp.controllers.frontend import frontend_of
from clashapp.games import GAMES
from clashapp.replays import BadReplay
from clashapp.rules.documents import to_data
from clashapp.rules.replay import Replay
from clashapp.services.storage.formats import Contents, TooNew
from clashapp.services.storage.replays import OWN_NAME, PLAIN_NAME
from clashapp.services.worker import with_pauses
from clashapp.text import sentences, tr

KIND, VERSION = "clash-arcade-progress", 1
LARGEST_BYTES = 10_000_000


class BadArchive(Exception):
    """The text is written for the player."""


@dataclass(frozen=True, slots=True)
class Archive:
    # An export has the games of the version that made it, which may be fewer than there are now.
    saves: dict[str, Contents[Any]]
    # By file name.
    replays: dict[str, Replay]

    def laid_over(self, own: "Archive") -> "Archive":
        """What an import leaves. A game that the export lacks keeps its save and its replays."""
        kept = {name: each for name, each in own.replays.items() if each.game not in self.saves}
        return Archive(own.saves | self.saves, kept | self.replays | own.added_replays)

    @property
    def added_replays(self) -> dict[str, Replay]:
        """The replays that the player has copied into the folder."""
        return {name: each for name, each in self.replays.items() if not OWN_NAME.fullmatch(name)}

    def within_limit(self) -> "Archive":
        """A copy without those added replays that would make an export too large."""
        added = self.added_replays
        kept = {name: each for name, each in self.replays.items() if name not in added}
        room = LARGEST_BYTES - len(dump(Archive(self.saves, kept)))
        for name, replay in with_pauses(added.items()):
            if (size := len(json.dumps({name: to_data(replay)}, indent=0))) <= room:
                kept[name], room = replay, room - size
        return Archive(self.saves, kept)


def dump(archive: Archive) -> bytes:
    content = {
        "saves": {
            game: frontend_of(game).save.to_document(save) for game, save in archive.saves.items()
        },
        "replays": {name: to_data(replay) for name, replay in with_pauses(archive.replays.items())},
    }
    document = {"kind": KIND, "version": VERSION, "sha256": _digest(content), "content": content}
    # Short ASCII lines pass through any mail program.
    return "".join(with_pauses(json.JSONEncoder(indent=0).iterencode(document))).encode() + b"\n"


def parse(data: bytes) -> Archive:
    if len(data) > LARGEST_BYTES:
        raise BadArchive(tr("The file is over 10 MB, too large to be Clash Arcade progress."))
    try:
        return _open(json.loads(data))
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


def _open(document: object) -> Archive:
    if not isinstance(document, dict) or document.get("kind") != KIND:
        raise BadArchive(tr("The file is not Clash Arcade progress. Choose one made by Export."))
    match document:
        case {"version": int(version)} if version > VERSION:
            raise TooNew
        case {"version": 1, "content": {"saves": dict(saves), "replays": dict(kept)} as content}:
            pass
        case _:
            raise BadArchive(tr("The file is damaged: its version or its content is missing."))
    if document.get("sha256") != _digest(content):
        raise BadArchive(tr("The file is damaged: its content has changed since the export."))
    if saves.keys() - GAMES.keys():
        raise TooNew
    if not all(map(PLAIN_NAME.fullmatch, kept)):
        raise BadArchive(tr("The file is damaged: a replay’s name is not a plain file name."))
    return Archive(
        {
            game: frontend_of(game).save.from_document(saves[game])
            for game in GAMES
            if game in saves
        },
        {name: replays.from_document(data) for name, data in with_pauses(kept.items())},
    )


def _digest(content: object) -> str:
    """It covers the values, and not their layout, so an editor's re-indenting keeps it."""
    return sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()
