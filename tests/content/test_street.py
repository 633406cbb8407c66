"""Each row of Street Clash and Shadow Clash has its art, its sound and its text."""

import pytest
from PySide6.QtCore import QFile

from clashapp.controllers.fight.person import ACTIONS
from clashapp.controllers.fight.presenter import SOUNDS
from clashapp.controllers.street import guide as classic_guide
from clashapp.controllers.street.move_list import move_row
from clashapp.controllers.street.tournament import guide as tournament_guide
from clashapp.rules.fight.inputs import BITS
from clashapp.rules.rng import Rng
from clashapp.rules.shadow.duel import CATALOGUE as SHADOW
from clashapp.rules.street.arcade.run import FIGHTS
from clashapp.rules.street.catalogue import CATALOGUES as CLASSIC
from clashapp.rules.street.tournament.catalogue import CATALOGUES as TOURNAMENT
from clashapp.rules.street.training.duel import HABITS, TrainingDuel
from clashapp.rules.street.training.lessons import LESSONS
from tests.content.checks import each, has_sound, is_whole, qml_value, rows_of

pytestmark = pytest.mark.usefixtures("english")

# The rules and the CPU ask every tournament fighter for these.
REQUIRED_MOVES = {"punch", "kick", "uppercut", "air_kick", "throw", "special", "super"}
CLASSIC_FIGHTERS, TOURNAMENT_FIGHTERS = (rows_of(c, "fighters") for c in (CLASSIC, TOURNAMENT))
MOVES = {
    f"{rules}-{fighter.id}-{move.id}": move
    for rules, fighters in {
        "shadow": SHADOW.fighters.values(),
        "classic": CLASSIC_FIGHTERS,
        "tournament": TOURNAMENT_FIGHTERS,
    }.items()
    for fighter in fighters
    for move in fighter.moves.values()
}


def has_look(fighter):
    look = qml_value("street", f"StreetSkin.looks['{fighter.id}'] ?? ({{}})")
    return look.keys() == {"body", "accent", "shot", "build"}


def test_shadow_clash_has_a_name_and_a_colour_for_each_seat():
    for fighter, seat in zip(SHADOW.fighters.values(), ("player", "enemy"), strict=True):
        assert is_whole(fighter.name)
        assert qml_value("shadow", f"ShadowSkin.{seat}").isValid()


@each("fighter", CLASSIC_FIGHTERS)
def test_a_classic_fighter(fighter):
    assert fighter.id in qml_value("street", "Object.keys(StreetSkin.classicLooks)")
    assert list(fighter.moves) == ["special", "kick", "punch"]
    assert is_whole(
        fighter.text, classic_guide.describe(fighter), classic_guide.glossary()[fighter.id]
    )
    # The list of replays takes every fighter's name from there.
    assert TOURNAMENT.newest.fighters[fighter.id].name == fighter.name


@each("fighter", TOURNAMENT_FIGHTERS)
def test_a_tournament_fighter(fighter):
    assert has_look(fighter)
    assert fighter.moves.keys() >= REQUIRED_MOVES
    assert is_whole(fighter.name, fighter.text)
    assert is_whole(tournament_guide.glossary()[fighter.id])
    for row in map(move_row, fighter.moves.values()):
        assert is_whole(row["name"], row["command"], row["figures"])
        assert set(row["actions"]) <= ACTIONS.keys()


@each("fighter", TOURNAMENT.newest.fighters.values())
def test_a_fighter_has_its_story(fighter):
    assert is_whole(fighter.taunt, fighter.ending, tournament_guide.describe(fighter))
    assert QFile.exists(f":/qml/street/arcade/endings/{fighter.id}.svg")


@pytest.mark.parametrize("move", MOVES.values(), ids=MOVES)
def test_a_move(move):
    assert move.pose in qml_value("Fight/skeleton.mjs", "Object.keys(Script.attacks)")
    assert has_sound(move.sound)
    assert is_whole(move.name)
    assert move.length > move.startup + move.active


@pytest.mark.parametrize("event", SOUNDS)
def test_what_is_not_a_move_has_its_sound(event):
    assert has_sound(SOUNDS[event])


@each(
    "stage", {row.id: row for c in (CLASSIC, TOURNAMENT) for row in rows_of(c, "stages")}.values()
)
def test_a_stage(stage):
    backdrop = (
        f"property Backdrop backdrop: Backdrop {{ stage: '{stage.id}'; horizon: 0; unit: 0 }}"
    )
    assert (
        qml_value("street", f"typeof backdrop.painters['{stage.id}']?.paint", backdrop)
        == "function"
    )
    assert stage.id in qml_value("street", "Object.keys(StreetSkin.stages)")
    assert is_whole(stage.name)


@pytest.mark.parametrize("catalogue", TOURNAMENT.values(), ids=TOURNAMENT)
def test_arcade_and_training_name_only_rows_of_their_catalogue(catalogue):
    assert catalogue.boss in catalogue.fighters
    assert len(catalogue.arcade_stages) == FIGHTS
    assert {*catalogue.arcade_stages, catalogue.training_stage} <= catalogue.stages.keys()


@each("lesson", LESSONS.values())
def test_a_lesson(lesson):
    assert is_whole(lesson.title, lesson.text)
    assert lesson.habit in HABITS


@each("habit", HABITS.values())
def test_a_habit(habit):
    assert is_whole(habit.name) or habit.id in {lesson.habit for lesson in LESSONS.values()}
    duel = TrainingDuel.start(TOURNAMENT.newest, "blaze", "volt")
    assert 0 <= habit.make_dummy(Rng(1))(duel) <= sum(BITS.values())
