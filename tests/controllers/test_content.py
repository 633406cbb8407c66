"""Each row of each content table has its art, its sound and its text."""

import re

import pytest
from PySide6.QtCore import QFile
from PySide6.QtQml import QQmlComponent, QQmlEngine

from clashapp.controllers.card import guide as card_guide
from clashapp.controllers.card import intent
from clashapp.controllers.card import wording as card_words
from clashapp.controllers.card.menu import PAGES
from clashapp.controllers.card.pages.page import Choices
from clashapp.controllers.ladder import guide as ladder_guide
from clashapp.controllers.ladder import views as ladder_views
from clashapp.controllers.ladder import wording as ladder_words
from clashapp.controllers.pocket.wording import LINK_FAULTS
from clashapp.controllers.street.netplay import wording as netplay_wording
from clashapp.games import GAMES
from clashapp.rules.card import enemies, shop
from clashapp.rules.card.boons import BOONS
from clashapp.rules.card.cards import CARDS, empowered
from clashapp.rules.card.game import Game
from clashapp.rules.card.items import ITEMS, SLOTS
from clashapp.rules.card.packs import PACKS
from clashapp.rules.card.perks import GEAR_PERKS
from clashapp.rules.card.rarity import Rarity
from clashapp.rules.card.refusals import Refusal
from clashapp.rules.card.stats import Stats
from clashapp.rules.card.statuses import STATUSES, Status
from clashapp.rules.card.training import MASTERIES, SKILLS, UPGRADES
from clashapp.rules.deckplay.moments import TurnBegins
from clashapp.rules.ladder import content as ladder
from clashapp.rules.ladder import run as ladder_run
from clashapp.rules.ladder.planner import UPGRADES_BEST_FIRST
from clashapp.rules.ladder.twists import TWISTS
from clashapp.rules.links import LinkFault
from clashapp.rules.pocket.links import ChallengeFault
from clashapp.rules.pocket.species import SPECIES
from clashapp.rules.street.roster import FIGHTERS
from scripts.update_translations import PACKAGE

pytestmark = pytest.mark.usefixtures("english")


def each(name, rows):
    return pytest.mark.parametrize(name, list(rows), ids=lambda row: row.id)


def skin(game, table):
    """The ids in one table of a game's skin."""
    engine = QQmlEngine()
    engine.addImportPath("qrc:/qml")
    component = QQmlComponent(engine)
    ids = f"Object.keys({game.title()}Skin.{table})"
    source = f'import QtQml; import "qrc:/qml/{game}"; QtObject {{ property var ids: {ids} }}'
    component.setData(source.encode(), "qrc:/qml/Probe.qml")
    probe = component.create()
    return probe.property("ids").toVariant()


def is_key_in(file, key):
    return bool(re.search(rf"^\s+{key}: ", (PACKAGE / "qml" / file).read_text("utf-8"), re.M))


def has_figure(game, name):
    return QFile.exists(f":/meshes/{game}/{name}/hinges.json")


def has_sound(name):
    return QFile.exists(f":/sounds/{name}-0.wav")


def is_whole(*texts):
    return all(text.strip() and "{" not in text for text in texts)


def has_element(element):
    return element in skin("card", "elements") and is_key_in("card/Spells.qml", element)


@each("card", CARDS.values())
def test_a_card_clash_card(card):
    assert has_element(card.element)
    assert set(card.inflicts) <= set(STATUSES)
    assert is_whole(card.icon, " ".join(card_words.effects(card)), card_guide.explain_card(card, 1))


@each("status", STATUSES.values())
def test_a_status(status):
    assert has_element(status.element)
    assert status.id in skin("card", "statuses")
    assert is_whole(status.icon, card_guide.glossary()[status.id])


@each("item", ITEMS.values())
def test_a_piece_of_gear_or_a_pet(item):
    assert is_whole(item.icon, card_words.bonuses(item.stats), card_words.slot_name(item.slot))
    assert item.slot == "charm" or has_figure("card", item.id)
    assert not item.is_pet or item.id in skin("card", "petAuras")


@each("enemy", enemies.TYPES + enemies.BOSSES)
def test_a_card_clash_enemy(enemy):
    assert has_figure("card", enemy.id)
    assert is_whole(*(intent.in_general(move) for phase in enemy.phases for move in phase))


@each("perk", (BOONS | GEAR_PERKS).values())
def test_a_boon_or_a_perk(perk):
    assert is_whole(perk.icon, card_words.perk_text(perk))


def test_all_that_card_clash_sells_is_on_a_shelf_and_every_pack_can_be_filled():
    game = Game.start(1)
    shelves = PAGES["shop"].shelves(game, Choices())
    shelves += [shelf for slot in SLOTS for shelf in PAGES["gear"].shelves(game, Choices(slot))]
    listed = {entry.entry_id for shelf in shelves for entry in shelf.entries}
    listed |= {node["id"] for node in PAGES["skills"].overview(game)}
    assert listed == {*PACKS, *SKILLS, *MASTERIES, *UPGRADES, *ITEMS}
    for pack in PACKS.values():
        assert all(shop.pool(game.hero, pack.holds, rarity) for rarity in pack.odds())


@pytest.mark.parametrize(
    ("words", "ids"),
    [
        (card_words.REFUSALS, Refusal),
        (card_words.RARITIES, Rarity),
        (card_words.STATS, Stats._fields),
        (card_words.SLOT_NAMES, SLOTS),
        (ladder_words.REFUSALS, ladder_run.Refusal),
        (ladder_guide.KINDS, ladder.Kind),
        (LINK_FAULTS, [*LinkFault, *ChallengeFault]),
        (netplay_wording.LINK_FAULTS, LinkFault),
    ],
)
def test_each_reason_and_kind_has_its_words(words, ids):
    assert set(words) == set(ids)


@each("card", ladder.CARDS.values())
def test_a_ladder_card(card):
    row = ladder_views.card_row(ladder_run.Run.start(1), card.id)
    assert is_whole(row.emoji, row.description, row.explanation)
    assert row.kind in skin("ladder", "cards")


@each("upgrade", ladder.UPGRADES.values())
def test_a_ladder_upgrade(upgrade):
    run = ladder_run.Run.start(1)
    run.offers = [upgrade.id]
    (row,) = ladder_views.offer_rows(run)
    assert is_whole(row.name, row.emoji, row.description)
    assert upgrade.id in UPGRADES_BEST_FIRST
    assert not upgrade.card or upgrade.card.id in ladder.CARDS


@each("enemy", ladder.ENEMIES)
def test_a_ladder_enemy(enemy):
    assert QFile.exists(f":/qml/ladder/art/{enemy.id}.svg")
    assert is_key_in("ladder/rigs.mjs", enemy.id)


@each("twist", TWISTS)
def test_a_twist(twist):
    assert is_whole(twist.icon, ladder_words.twist_with_bearers(twist))
    assert set(twist.enemies) <= {enemy.id for enemy in ladder.ENEMIES}
    cues = (PACKAGE / "qml/ladder/Effects.qml").read_text("utf-8")
    assert not twist.report or (has_sound(twist.sound) and f'case "{twist.id}"' in cues)


@each("species", SPECIES.values())
def test_a_species(species):
    assert has_figure("pocket", species.id)
    assert species.id in skin("pocket", "portraits")
    assert species.type.id in skin("pocket", "types")
    assert is_key_in("pocket/BattleParticles.qml", species.type.id)
    assert has_sound(species.type.sound)
    assert is_whole(species.text, GAMES["pocket"].frontend.glossary()[species.id])


@each("fighter", FIGHTERS.values())
def test_a_fighter(fighter):
    assert fighter.id in skin("street", "looks")
    assert has_sound(fighter.sound)
    assert is_whole(fighter.text, GAMES["street"].frontend.glossary()[fighter.id])


def test_a_new_status_needs_only_its_row_to_play_save_and_be_told(start, monkeypatch, request):
    def charge(_battle, stacks, turn):
        turn.energy += stacks

    static = Status("static", "Static", "⚡", "It gives energy.", {TurnBegins: charge}, "spark")
    monkeypatch.setitem(STATUSES, "static", static)
    monkeypatch.setitem(CARDS["guard"].inflicts, "static", 3)
    empowered.cache_clear()
    request.addfinalizer(empowered.cache_clear)
    bench = start("card")
    bench.patch(hand=["guard"])
    assert bench.game.deck.hand.rows[0].description == "Gain 4 block.\nStatic 3."
    bench.game.deck.play(0)
    bench.game.endTurn()
    bench = start("card", seed=None)
    assert (bench.state["energy"], bench.state["enemy"]["static"]) == (6, 2)
    assert bench.game.hud.statuses.rows[-1].stacks == 2
