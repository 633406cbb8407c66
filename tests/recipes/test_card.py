"""Card Clash's catalogue has no tables: a row joins its own."""

import pytest

from clashapp.replays import parse, verify
from clashapp.rules.card import enemies
from clashapp.rules.card.cards import CARDS, Card, empowered
from clashapp.rules.card.patterns import Move
from clashapp.rules.card.rarity import COMMON
from clashapp.rules.card.statuses import STATUSES, Status
from clashapp.rules.deckplay.moments import TurnBegins
from tests.profiles import FIXTURES


@pytest.fixture(autouse=True)
def _forget_cards():
    yield
    empowered.cache_clear()


def test_a_card_and_its_status_play_save_and_are_told(start, monkeypatch):
    def charge(_fight, stacks, turn):
        turn.energy += stacks

    static = Status(
        "static", "Static", "⚡", "It gives energy.", {TurnBegins: charge}, "spark", "red"
    )
    coil = Card("coil", "Coil", "🌀", "spark", COMMON, 1, block=4, inflicts={"static": 3})
    monkeypatch.setitem(STATUSES, static.id, static)
    monkeypatch.setitem(CARDS, coil.id, coil)
    bench = start("card")
    bench.patch(hand=["coil"])
    assert bench.game.deck.hand.rows[0].description == "Gain 4 block.\nStatic 3."
    bench.game.deck.play(0)
    bench.game.endTurn()
    bench = start("card", seed=None)
    assert (bench.state["energy"], bench.state["enemy"]["static"]) == (6, 2)
    assert bench.game.hud.statuses.rows[-1].stacks == 2


def test_an_enemy_takes_its_round_and_makes_its_move(start, monkeypatch):
    wasp = enemies.EnemyType("wasp", "Wasp", ((Move("sting", "Sting", "🐝", 50, 2),),), "Swat it.")
    monkeypatch.setattr(enemies, "TYPES", (*enemies.TYPES, wasp))
    bench = start("card")
    bench.patch(round=6)
    attack = bench.game.run.enemyAttack
    assert (bench.game.run.enemyName, bench.game.hud.moveName) == ("Wasp", "Sting")
    bench.game.endTurn()
    assert bench.state["hp"] == 30 - attack < 30


def test_a_new_card_changes_no_stored_replay(monkeypatch):
    stored = parse((FIXTURES / "replay-card-v1.json").read_bytes())
    before = verify(stored)
    monkeypatch.setitem(CARDS, "coil", Card("coil", "Coil", "🌀", "spark", COMMON, 1, block=4))
    assert verify(stored) == before
