"""Links of every kind: `clash-arcade://KIND#`, and then JSON or bytes in unpadded base64url.

Chat apps damage percent signs and a trailing "=", hence that encoding.
"""

import json
import re
import unicodedata
from base64 import urlsafe_b64decode, urlsafe_b64encode
from enum import Enum, auto
from typing import Any

from clashapp.rules.checks import Refused, allow

SCHEME = "clash-arcade"
LONGEST_TEXT_BYTES = 4096
# Only this much of a text is searched, so that a huge clipboard is refused at once.
SEARCHED = 65_536
# A mail program wraps a line anywhere, and marks it with ">" or "=".
_WRAPPING = re.compile(r"[\s>=]")
_LINK = re.compile(rf"{SCHEME}:/+([a-z]*)/?(?:#|%23)?([\w-]*)", re.ASCII | re.IGNORECASE)


class LinkFault(Enum):
    TOO_LONG = auto()
    NOT_A_LINK = auto()
    CUT_SHORT = auto()
    TOO_NEW = auto()


def write_link(kind: str, fields: dict[str, Any]) -> str:
    text = json.dumps(fields, ensure_ascii=False, separators=(",", ":"))
    return link_to(kind, text.encode())


def link_to(kind: str, data: bytes) -> str:
    return f"{SCHEME}://{kind}#" + urlsafe_b64encode(data).decode().rstrip("=")


def is_link(text: str) -> bool:
    """Whether the text holds a link, however damaged."""
    return _find(text) is not None


def kind_of(text: str) -> str:
    return found[1].lower() if (found := _find(text)) else ""


def bytes_in(text: str, kind: str) -> bytes:
    """The code of a link that stands anywhere in a text. Words after the link have joined it."""
    size = len(text[: LONGEST_TEXT_BYTES + 1].encode(errors="replace"))
    allow(size <= LONGEST_TEXT_BYTES, LinkFault.TOO_LONG)
    if not (found := _find(text)) or found[1].lower() != kind:
        raise Refused(LinkFault.NOT_A_LINK, prefix=f"{SCHEME}://{kind}#")
    code = found[2]
    return urlsafe_b64decode(code + "A" * (-len(code) % 4))[: len(code) * 3 // 4]


def read_link(text: str, kind: str, version: int) -> Any:
    """The JSON of a link, or Refused with a `LinkFault`."""
    decoded = bytes_in(text, kind).decode("utf-8-sig", "surrogateescape").lstrip()
    try:
        fields, end = json.JSONDecoder().raw_decode(decoded)
        decoded[:end].encode()  # Fails if any of the JSON was not UTF-8.
    except (ValueError, RecursionError):
        raise Refused(LinkFault.CUT_SHORT) from None
    match fields:
        case {"v": int(stated)}:
            allow(stated <= version, LinkFault.TOO_NEW)
    return fields


def _find(text: str) -> re.Match[str] | None:
    visible = "".join(c for c in text[:SEARCHED] if unicodedata.category(c) != "Cf")
    return _LINK.search(_WRAPPING.sub("", visible))
