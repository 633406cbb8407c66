"""The five models offer what docs/contract.md says."""

import re
from pathlib import Path

import pytest
from PySide6.QtCore import QObject

from clashapp.models.deck import CardRow, Deck
from clashapp.models.fighter import Fighter
from clashapp.models.gear import Gear
from clashapp.models.run import Run
from clashapp.models.team import Team

CONTRACT = (Path(__file__).parent.parent.parent / "docs/contract.md").read_text("utf-8")
LISTS = {"hand": Deck, "contents": Deck, "slots": Gear, "members": Team}


@pytest.fixture
def owner(qapp):
    return QObject()


def offered(subject):
    """The names in each cell of the subject's table row."""
    cells = re.search(rf"^\| `{subject}` \|(.*)\|$", CONTRACT, re.MULTILINE)[1].split("|")
    return [re.findall(r"`(\w+)(?:\(.*?\))?`", cell) for cell in cells]


@pytest.mark.parametrize("model", [Run, Deck, Gear, Team, Fighter])
def test_each_property_is_read_only_and_each_slot_exists(owner, model):
    meta, (_, properties, slots) = model(owner).metaObject(), offered(model.__name__)
    fields = [meta.property(meta.indexOfProperty(each)) for each in properties]
    assert {(field.isValid(), field.isWritable()) for field in fields} == {(True, False)}
    assert all(field.hasNotifySignal() or field.isConstant() for field in fields)
    methods = {meta.method(index).name().toStdString() for index in range(meta.methodCount())}
    assert set() < set(slots) <= methods


@pytest.mark.parametrize("name", LISTS)
def test_each_list_has_its_roles(owner, name):
    rows, (roles,) = LISTS[name](owner).property(name), offered(name)
    assert set() < set(roles) <= {str(role, "ascii") for role in rows.roleNames().values()}


def test_a_model_notifies_only_of_a_change_and_holds_more_than_32_bits(owner):
    run, changes = Run(owner), []
    run.changed.connect(lambda: changes.append(run.property("score")))
    for score in (0, 3 * 10**9, 3 * 10**9):
        run.update(score=score)
    assert changes == [3e9]


def test_only_a_card_that_is_shown_can_be_asked_for_and_it_leaves_after_its_signal(owner):
    deck, asked, seen = Deck(owner), [], []
    deck.playRequested.connect(asked.append)
    deck.played.connect(lambda _: seen.append(deck.hand_rows.count))
    deck.hand_rows.show([CardRow("strike", "Strike", "", "", 1, "", True, "")])
    for index in (-1, 0, 1):
        deck.play(index)
    deck.show_played(0)
    assert (asked, seen, deck.hand_rows.count) == ([0], [1], 0)
