"""Each row of Card Clash has its art, its sound and its text."""

import pytest
from PySide6.QtGui import QColor

from clashapp.controllers.card import guide as card_guide
from clashapp.controllers.card import intent
from clashapp.controllers.card import wording as card_words
from clashapp.controllers.card.menu import PAGES
from clashapp.controllers.shelves.page import Choices
from clashapp.rules.card import enemies, shop
from clashapp.rules.card.boons import BOONS
from clashapp.rules.card.cards import CARDS
from clashapp.rules.card.game import Game
from clashapp.rules.card.items import ITEMS, SLOTS
from clashapp.rules.card.packs import PACKS
from clashapp.rules.card.perks import GEAR_PERKS
from clashapp.rules.card.statuses import STATUSES
from clashapp.rules.card.training import MASTERIES, SKILLS, UPGRADES
from tests.content.checks import each, has_figure, is_whole, qml_value

pytestmark = pytest.mark.usefixtures("english")


def has_element(element):
    sprays = qml_value("card", "Object.keys(spells.sprays)", "property Spells spells: Spells {}")
    return element in sprays and element in qml_value("card", "Object.keys(CardSkin.elements)")


@each("card", CARDS.values())
def test_a_card_clash_card(card):
    assert has_element(card.element)
    assert set(card.inflicts) <= set(STATUSES)
    assert is_whole(card.icon, " ".join(card_words.effects(card)), card_guide.explain_card(card, 1))


@each("status", STATUSES.values())
def test_a_status(status):
    assert has_element(status.element)
    assert QColor.isValidColorName(status.tint)
    assert is_whole(status.icon, card_guide.glossary()[status.id])


@each("item", ITEMS.values())
def test_a_piece_of_gear_or_a_pet(item):
    assert is_whole(item.icon, card_words.bonuses(item.stats), card_words.slot_name(item.slot))
    assert item.slot == "charm" or has_figure("card", item.id)
    assert not item.is_pet or item.id in qml_value("card", "Object.keys(CardSkin.petAuras)")


@each("enemy", enemies.TYPES + enemies.BOSSES)
def test_a_card_clash_enemy(enemy):
    assert has_figure("card", enemy.id)
    assert is_whole(*(intent.in_general(move) for phase in enemy.phases for move in phase))


@each("perk", (BOONS | GEAR_PERKS).values())
def test_a_boon_or_a_perk(perk):
    assert has_element(perk.element)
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
