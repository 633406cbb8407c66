"""What a card or End Turn would do now. Each is found by playing it on a copy."""

import pickle
from collections import Counter
from dataclasses import dataclass, field

from clashapp.rules.card import events as own
from clashapp.rules.card import turns
from clashapp.rules.card.cards import CARDS
from clashapp.rules.card.game import Game
from clashapp.rules.deckplay import events as shared


@dataclass(slots=True)
class CardForecast:
    """Damage counts what a shield takes. Healing and energy count what exceeds the maximum."""

    damage: int = 0
    block: int = 0
    heal: int = 0
    energy: int = 0
    gold: int = 0
    inflicts: Counter[str] = field(default_factory=Counter)


@dataclass(frozen=True, slots=True)
class AttackForecast:
    attack: int
    # The part of it that block does not stop.
    damage: int


def clone(game: Game) -> Game:
    clone: Game = pickle.loads(pickle.dumps(game))  # Several times faster than deepcopy.
    return clone


def of_card(game: Game, card_id: str) -> CardForecast:
    """What the card would do now. One that costs too much is given the energy it needs."""
    trial, forecast = clone(game), CardForecast()
    run, card = trial.run, CARDS[card_id]
    run.hand, run.energy = [card_id], max(run.energy, card.cost)
    if card.breaks_shield:  # The broken shield does not count as the card's damage.
        run.enemy_block = 0
    for event in trial.resolve(0):
        match event:
            case (
                shared.EnemyDamaged(amount)
                | shared.EnemyBlocked(amount)
                | shared.EnemyHarmed(_, amount)
            ):
                forecast.damage += amount
            case shared.BlockGained(amount):
                forecast.block += amount
            case shared.Healed(amount, _, excess):
                forecast.heal += amount + excess
            case shared.EnergyGained(amount, _, excess):
                forecast.energy += amount + excess
            case own.GoldGained(amount):
                forecast.gold += amount
            case shared.StatusChanged(status, amount) if amount > 0:
                forecast.inflicts[status] += amount
    return forecast


def of_attack(game: Game) -> AttackForecast | None:
    """None if the enemy would fall before it attacks."""
    blows = [e for e in turns.end_turn(clone(game)) if isinstance(e, shared.BlowTaken)]
    damage = sum(blow.damage for blow in blows)
    return AttackForecast(damage + sum(blow.blocked for blow in blows), damage) if blows else None
