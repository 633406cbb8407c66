"""Each row of Pocket Clash and the League has its art, its sound and its text."""

import pytest
from PySide6.QtCore import QFile
from PySide6.QtGui import QColor

from clashapp.controllers.pocket import guide
from clashapp.controllers.pocket.league import guide as league_guide
from clashapp.controllers.pocket.league import wording
from clashapp.rules.pocket.catalogue import CATALOGUES as POCKET
from clashapp.rules.pocket.league.catalogue import CATALOGUES as LEAGUE
from clashapp.rules.pocket.league.habits import HABITS
from clashapp.rules.pocket.league.offers import Reward
from tests.content.checks import each, has_figure, has_sound, is_whole, qml_value, rows_of

pytestmark = pytest.mark.usefixtures("english")


def has_art(name):
    return QFile.exists(f":/qml/pocket/league/art/{name}.svg")


def has_spray(name):
    declared = "property BattleParticles particles: BattleParticles {}"
    return name in qml_value("pocket", "Object.keys(particles.sprays)", declared)


@each("species", rows_of(POCKET, "species"))
def test_a_species(species):
    assert species.id in LEAGUE.newest.kinds
    assert is_whole(species.text, guide.glossary()[species.id])


@each("kind", rows_of(LEAGUE, "kinds"))
def test_a_league_species(kind):
    assert has_figure("pocket", kind.id)
    assert QColor.isValidColorName(kind.species.tint)
    assert kind.species.type in LEAGUE.newest.wheel
    assert is_whole(kind.species.text, league_guide.glossary()[kind.id])


@each("species_type", rows_of(LEAGUE, "wheel"))
def test_a_type(species_type):
    assert species_type.id in qml_value("pocket", "Object.keys(PocketSkin.types)")
    assert has_spray(species_type.id)
    assert has_sound(species_type.sound)


@each("ailment", rows_of(LEAGUE, "ailments"))
def test_an_ailment(ailment):
    assert has_spray(ailment.id)
    assert has_sound(ailment.sound)
    assert is_whole(ailment.emoji, league_guide.glossary()[ailment.id])


@each("leader", rows_of(LEAGUE, "leaders"))
def test_a_trainer(leader):
    assert has_figure("pocket", f"arena_{leader.id}")
    assert has_art(leader.id)
    assert has_art(f"badges/{leader.id}")
    assert all(map(QColor.isValidColorName, (leader.tint, leader.sky, leader.sun)))
    assert is_whole(leader.arena, leader.greeting, leader.farewell, HABITS[leader.habit].text)
    assert set(leader.pool) <= set(LEAGUE.newest.families)
    assert leader.rank in {stage.rank for each in LEAGUE.values() for stage in each.stages}


@each("move", rows_of(LEAGUE, "techniques"))
def test_a_move(move):
    assert has_art(f"moves/{move.id}")
    assert is_whole(move.name, wording.in_full(move))


@each("item", rows_of(LEAGUE, "items"))
def test_an_item(item):
    assert has_art(f"items/{item.id}")
    assert is_whole(item.name, wording.in_full(item))


@each("dilemma", rows_of(LEAGUE, "dilemmas"))
def test_an_event(dilemma):
    assert has_art(f"scenes/{dilemma.id}")
    assert is_whole(dilemma.name, dilemma.text, *dilemma.labels)


@pytest.mark.parametrize("kind", Reward)
def test_a_kind_of_gift(kind):
    assert kind in (Reward.MOVE, Reward.ITEM) or has_art(f"gifts/{kind}")
    assert kind in qml_value("pocket/league", "Object.keys(LeagueSkin.choices)")
