"""A replay in few bytes, for links and for the history."""

import json
import zlib

from clashapp.rules.checks import require
from clashapp.rules.replay import Replay

# Several times the longest replay.
LARGEST_BYTES = 1_000_000
# Deflate with no header and no checksum.
RAW = -zlib.MAX_WBITS


def pack(replay: Replay) -> bytes:
    """A JSON list that ends in the distinct commands, and then a character for each command."""
    places: dict[tuple[int, ...], int] = {}
    letters = [chr(places.setdefault(tuple(each), len(places))) for each in replay.commands]
    head = [replay.version, replay.game, replay.rules, replay.seed, replay.options, list(places)]
    text = json.dumps(head, ensure_ascii=False, separators=(",", ":")) + "".join(letters)
    return zlib.compress(text.encode(errors="replace"), level=9, wbits=RAW)


def unpack(data: bytes) -> dict[str, object]:
    """The replay's document, which has yet to be checked. Raises ValueError."""
    try:
        stream = zlib.decompressobj(RAW)
        text = stream.decompress(data, LARGEST_BYTES).decode()
        require(stream.eof, "it is cut short or too long")
        (version, game, rules, seed, options, distinct), end = json.JSONDecoder().raw_decode(text)
        commands = [distinct[ord(letter)] for letter in text[end:]]
    except (zlib.error, TypeError, LookupError, RecursionError) as fault:
        raise ValueError("it is not a packed replay") from fault
    head = {"game": game, "seed": seed, "options": options, "rules": rules, "version": version}
    return head | {"commands": commands}
