"""Each row of Arcane Ladder and the Tower has its art, its sound and its text."""

import pytest
from PySide6.QtCore import QFile
from PySide6.QtSvg import QSvgRenderer

from clashapp.controllers.ladder import views, wording
from clashapp.controllers.ladder.tower import card_text
from clashapp.controllers.ladder.tower import guide as tower_guide
from clashapp.controllers.ladder.tower import views as tower_views
from clashapp.controllers.ladder.tower import wording as tower_words
from clashapp.rules.ladder.catalogue import CATALOGUES as LADDER
from clashapp.rules.ladder.run import Run
from clashapp.rules.ladder.tower.catalogue import CATALOGUES as TOWER
from tests.content.checks import each, has_sound, is_whole, qml_value, rows_of

pytestmark = pytest.mark.usefixtures("english")


def has_drawing(folder, name):
    """With every part that its rig moves."""
    figure = qml_value(f"{folder}/rigs.mjs", f"Script.figureOf('{name}')")
    if not (figure["rig"] and QFile.exists(path := f":/qml/{figure['drawing']}.svg")):
        return False
    return all(QSvgRenderer(path).elementExists(part) for part, *_ in figure["rig"])


def has_picture(kind, name):
    return QSvgRenderer(tower_words.picture_of(kind, name).removeprefix("qrc")).isValid()


@each("card", rows_of(LADDER, "cards"))
def test_a_ladder_card(card):
    row = views.card_row(Run.start(1), card.id)
    assert is_whole(row.emoji, row.description, row.explanation)
    assert row.kind in qml_value("ladder", "Object.keys(LadderSkin.cards)")


@each("upgrade", rows_of(LADDER, "upgrades"))
def test_a_ladder_upgrade(upgrade):
    run = Run.start(1)
    run.offers = [upgrade.id]
    (row,) = views.offer_rows(run)
    assert is_whole(row.name, row.emoji, row.description)
    assert upgrade.rating > 0
    assert not upgrade.card or upgrade.card.id in run.catalogue.cards


@each("enemy", rows_of(LADDER, "enemies"))
def test_a_ladder_enemy(enemy):
    assert has_drawing("ladder", enemy.id)


@each("twist", rows_of(LADDER, "twists"))
def test_a_twist(twist):
    assert is_whole(twist.icon, wording.twist_with_bearers(twist))
    assert set(twist.enemies) <= {enemy.id for enemy in LADDER.newest.enemies}
    assert not twist.report or has_sound(twist.sound)


@each("card", rows_of(TOWER, "cards"))
def test_a_tower_card(card):
    assert is_whole(card.icon, card_text.card_name(card), *card_text.describe_card(card))
    assert has_picture("cards", card.base_id)
    assert card.kind in qml_value("ladder/tower", "Object.keys(TowerSkin.cards)")
    assert card.rating > 0 or card.base_id not in TOWER.newest.upgrades
    assert not card.power or card.power.adds + card.power.stops > 0


@each("relic", rows_of(TOWER, "relics"))
def test_a_relic(relic):
    assert is_whole(relic.icon, tower_words.named_effect(relic, relic.amount))
    assert has_picture("relics", relic.id)


@each("status", rows_of(TOWER, "statuses"))
def test_a_tower_status(status):
    assert is_whole(status.icon, status.name, tower_guide.glossary()[status.id])
    assert not status.sound or has_sound(status.sound)


@each("enemy", rows_of(TOWER, "enemies"))
def test_a_tower_enemy(enemy):
    assert has_drawing("ladder/tower", enemy.id)
    assert is_whole(tower_words.moves_of(enemy, enemy.hp))


@each("potion", rows_of(TOWER, "potions"))
def test_a_potion(potion):
    assert is_whole(potion.name, card_text.card_text(potion))
    assert has_picture("potions", potion.id)


@each("event", rows_of(TOWER, "dilemmas"))
def test_an_event(event):
    assert is_whole(event.name, event.text, *map(tower_words.option_text, event.options))
    assert has_picture("events", event.id)


@each("hero", TOWER.newest.heroes.values())
def test_a_hero(hero):
    assert has_drawing("ladder/tower", hero.id)
    assert has_picture("portraits", hero.id)
    assert has_picture("relics", hero.gift.id)


def test_each_choice_has_a_picture_and_each_status_a_sign_of_its_own():
    assert all(has_picture("signs", sign) for sign in tower_views.SIGNS)
    signs = [status.icon for status in TOWER.newest.statuses.values()]
    assert len(set(signs)) == len(signs)
