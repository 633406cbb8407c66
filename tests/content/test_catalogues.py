"""A released catalogue never changes: each has the fingerprint that it was released with."""

import json
from collections.abc import Mapping
from dataclasses import fields, is_dataclass, replace
from enum import Enum
from pathlib import Path
from zlib import crc32

from clashapp.games import GAMES
from clashapp.rules.ladder.tower.catalogue import V1

RELEASED = json.loads(
    (Path(__file__).parent.parent / "fixtures/catalogues.json").read_text("utf-8")
)


def figures(value):
    """Ids and numbers, in order. Texts, colours, code and fields at their defaults are left out."""
    if callable(value):
        return None
    if is_dataclass(value):
        held = {f: getattr(value, f.name) for f in fields(value) if f.compare}
        return {
            f.name: figures(part)
            for f, part in held.items()
            if part != f.default and (f.name == "id" or type(part) is not str)
        }
    if isinstance(value, Mapping):
        return [figures(item) for item in value.items()]
    if isinstance(value, tuple | list):
        return list(map(figures, value))
    return value.value if isinstance(value, Enum) else value


def fingerprint(catalogue):
    return f"{crc32(json.dumps(figures(catalogue)).encode()):08x}"


def fingerprints():
    return {
        f"{game.id} {version}": fingerprint(catalogue)
        for game in GAMES.values()
        if game.rulebook.replays
        for version, catalogue in game.rulebook.replays.versions.items()
    }


def test_each_catalogue_is_as_it_was_released():
    assert fingerprints() == RELEASED


def test_a_fingerprint_follows_the_rules_and_not_the_words_or_the_ratings():
    def with_strike(**change):
        strike = replace(V1.cards["strike"], **change)
        return fingerprint(replace(V1, cards=V1.cards | {"strike": strike}))

    assert with_strike(name="Slash", rating=9) == fingerprint(V1) != with_strike(damage=7)
