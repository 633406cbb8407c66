"""Each row of Pocket Clash and the League has its art, its sound and its text."""

import pytest
from PySide6.QtCore import QFile
from PySide6.QtGui import QColor

from clashapp.controllers.pocket import guide
from clashapp.controllers.pocket.league import guide as league_guide
from clashapp.rules.pocket.catalogue import CATALOGUES as POCKET
from clashapp.rules.pocket.league.catalogue import CATALOGUES as LEAGUE
from clashapp.rules.pocket.league.habits import HABITS
from tests.content.checks import each, has_figure, has_sound, is_whole, qml_value, rows_of

pytestmark = pytest.mark.usefixtures("english")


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
    assert is_whole(ailment.emoji, league_guide.glossary()[ailment.id])


@each("leader", rows_of(LEAGUE, "leaders"))
def test_a_trainer(leader):
    assert has_figure("pocket", f"arena_{leader.id}")
    assert QFile.exists(f":/qml/pocket/league/art/{leader.id}.svg")
    assert all(map(QColor.isValidColorName, (leader.tint, leader.sky, leader.sun)))
    assert is_whole(leader.arena, leader.greeting, HABITS[leader.habit].text)
    assert set(leader.squad) <= set(LEAGUE.newest.kinds)
    assert leader.tier in LEAGUE.newest.tiers
