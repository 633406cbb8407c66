"""Challenge links. Chat apps damage percent signs and a trailing "=", hence bare base64url."""

import json
import re
from base64 import urlsafe_b64decode, urlsafe_b64encode

from clashapp.rules.names import tidy_name
from clashapp.rules.pocket.trainer import DEFAULT_NAME, Trainer

PREFIX = "clash-arcade://pocket#"
VERSION = 1
LONGEST_TEXT_BYTES = 4096
_LINK = re.compile(r"clash-arcade://pocket/?(?:#|%23|$)([\w-]*)", re.ASCII | re.IGNORECASE)


class BadLink(Exception):
    """The text is written for the player."""


def to_link(trainer: Trainer) -> str:
    data = {"v": VERSION, "trainer": trainer.name, "team": trainer.team}
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
    return PREFIX + urlsafe_b64encode(text.encode()).decode().rstrip("=")


def from_link(text: str) -> Trainer:
    """Finds the link anywhere in a text, such as a chat message."""
    if len(text[: LONGEST_TEXT_BYTES + 1].encode(errors="replace")) > LONGEST_TEXT_BYTES:
        raise BadLink("That text is over 4 KB, too long for a challenge link.")
    if not (found := _LINK.search(text)):
        raise BadLink(f"That is not a challenge link. One starts with {PREFIX}")
    try:
        data = json.loads(urlsafe_b64decode(found[1] + "==").decode("utf-8-sig"))
    except (ValueError, RecursionError):
        raise BadLink("The link is cut short or damaged. Copy all of it again.") from None

    match data:
        case {"v": int(version)} if version > VERSION:
            raise BadLink("The link comes from a newer version of Clash Arcade. Update to open it.")
        case {"v": 1, "trainer": str(name), "team": list(team)}:
            try:
                species = [tidy_name(str(key))[:30].lower() for key in team]
                return Trainer(tidy_name(name) or DEFAULT_NAME, species)
            except ValueError as fault:
                raise BadLink(f"The challenge cannot be used: {fault}.") from None
    raise BadLink("The link is damaged: it does not hold a trainer and a team.")
