"""Each subject of the compendium has its text and its art, and the career meets no other."""

import json

import pytest
from PySide6.QtCore import QFile

from clashapp.controllers.career.compendium_pages import chapters_of
from clashapp.controllers.career.subjects import subject_of, tables_of
from clashapp.games import GAMES, main_games
from clashapp.replays import parse, review
from clashapp.rules.card import chronicle, enemies
from clashapp.rules.card.cards import CARDS
from clashapp.rules.card.game import Game
from clashapp.rules.card.items import ITEMS
from clashapp.rules.career.journal import subjects
from clashapp.rules.ladder import catalogue as ladder
from clashapp.rules.ladder.tower import catalogue as tower
from clashapp.rules.ladder.tower.floors import RoomKind
from clashapp.rules.pocket import catalogue as pocket
from clashapp.rules.pocket.league import catalogue as league
from clashapp.rules.shadow.duel import CATALOGUE as SHADOW
from clashapp.rules.street import catalogue as street
from clashapp.rules.street.tournament import catalogue as tournament
from tests.content.checks import has_figure, is_whole, qml_value, rows_of
from tests.profiles import FIXTURES

pytestmark = pytest.mark.usefixtures("english")

KEYS = [
    key
    for game in GAMES
    for kind, table in tables_of(game).items()
    for key in subjects(game, kind, table.rows())
]


def has_drawing(rigs, name):
    drawing = qml_value(rigs, f'Script.figureOf("{name}").drawing')
    return QFile.exists(f":/qml/{drawing}.svg")


HAS_ART = {
    "card": lambda name: has_figure("card", name),
    "ladder": lambda name: has_drawing("ladder/rigs.mjs", name),
    "ladder/tower": lambda name: has_drawing("ladder/tower/rigs.mjs", name),
    "pocket": lambda name: has_figure("pocket", name),
    "pocket/league": lambda name: QFile.exists(f":/qml/pocket/league/art/{name}.svg"),
    "shadow": lambda name: name in ("ryuun", "vexa"),
    "street": lambda name: name in qml_value("street", "Object.keys(StreetSkin.looks)"),
}


@pytest.mark.parametrize("key", KEYS)
def test_a_subject_has_its_text_its_art_and_its_colour(key):
    subject = subject_of(key)
    notes = (note[part] for note in subject["notes"] for part in ("emoji", "name", "text"))
    optional = filter(None, (subject[part] for part in ("tag", "details", "hint")))
    assert is_whole(subject["name"], subject["text"], *notes, *optional)
    is_drawn = QFile.exists(subject["picture"].removeprefix("qrc"))
    assert subject["emoji"] or is_drawn or HAS_ART[subject["folder"]](subject["id"])
    colours = "Object.keys(Object.assign({}, style.tints, style.edges))"
    known = qml_value(subject["folder"], colours, "property Subjects style: Subjects {}")
    assert subject["tint"] or (subject["element"] or subject["rarity"]) in known


def ids(catalogues, table):
    return [row.id for row in rows_of(catalogues, table)]


@pytest.mark.parametrize(
    ("game", "kind", "rows"),
    [
        ("card", "card", CARDS),
        ("card", "item", ITEMS),
        ("card", "enemy", [enemies.enemy_type(number).id for number in range(1, 100)]),
        ("ladder", "card", ids(ladder.CATALOGUES, "cards")),
        ("ladder", "enemy", ids(ladder.CATALOGUES, "enemies")),
        ("tower", "card", ids(tower.CATALOGUES, "cards")),
        ("tower", "relic", ids(tower.CATALOGUES, "relics")),
        ("tower", "potion", ids(tower.CATALOGUES, "potions")),
        ("tower", "hero", ids(tower.CATALOGUES, "heroes")),
        ("tower", "enemy", ids(tower.CATALOGUES, "enemies")),
        ("tower", "room", [kind for kind in RoomKind if not kind.has_enemy]),
        ("pocket", "species", ids(pocket.CATALOGUES, "species") + ids(league.CATALOGUES, "kinds")),
        ("league", "trainer", ids(league.CATALOGUES, "leaders")),
        ("league", "move", ids(league.CATALOGUES, "techniques")),
        ("league", "item", ids(league.CATALOGUES, "items")),
        ("shadow", "fighter", SHADOW.fighters),
        ("street", "fighter", ids(street.CATALOGUES, "fighters")),
        ("street", "fighter", ids(tournament.CATALOGUES, "fighters")),
    ],
)
def test_each_row_of_every_version_is_a_subject(game, kind, rows):
    assert set(subjects(game, kind, rows)) <= set(KEYS)


@pytest.mark.parametrize("name", json.loads((FIXTURES / "replay-results.json").read_text("utf-8")))
def test_a_chronicle_names_only_known_subjects(name):
    record, _, met = review(parse((FIXTURES / name).read_bytes()))
    stops = {stop.subject for stop in record.journal.stops} - {""}
    assert met
    assert {*met, *stops, *record.verdict.kit, *record.journal.faced} <= set(KEYS)


def test_card_clashs_chronicle_names_only_known_subjects():
    assert chronicle.CHRONICLE.in_view(Game.start(1)) <= set(KEYS)


def test_the_compendium_lists_all_but_rooms_and_folds_each_upgrade_into_its_card():
    chapters = [chapter for game in main_games() for chapter in chapters_of(game).values()]
    entries = {key: folded for chapter in chapters for key, folded in chapter.entries().items()}
    listed = sorted(key for folded in entries.values() for key in folded)
    assert listed == sorted(key for key in KEYS if "/room/" not in key)
    assert entries["tower/card/strike"] == ["tower/card/strike", "tower/card/strike+"]


@pytest.mark.parametrize(
    "key", ["", "x", "card", "card/card", "card/card/x/y", "card/x/strike", "netplay/a/b", "../../"]
)
def test_an_unknown_key_is_a_placeholder(key):
    subject = subject_of(key)
    assert (subject["key"], subject["name"], subject["folder"]) == (key, "Unknown", "")
    assert subject.keys() == subject_of(KEYS[0]).keys()
