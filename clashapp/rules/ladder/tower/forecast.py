"""What a card or the enemy's turn would do now. Each is found by playing it on a copy."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from clashapp.rules.checks import LARGEST
from clashapp.rules.deckplay.events import (
    BlockGained,
    BlowTaken,
    CardDrawn,
    EnemyBlocked,
    EnemyBlockGained,
    EnemyDamaged,
    EnergyGained,
    Event,
    StatusChanged,
)
from clashapp.rules.ladder.events import EnemyRested
from clashapp.rules.ladder.tower import events as own
from clashapp.rules.ladder.tower import rows
from clashapp.rules.ladder.tower.events import Harm
from clashapp.rules.ladder.tower.fight import Fight


@dataclass(slots=True)
class CardForecast:
    # It includes what the enemy's block takes.
    damage: int = 0
    block: int = 0
    hp_cost: int = 0
    energy: int = 0
    draw: int = 0
    # What the card adds to each status.
    statuses: Counter[str] = field(default_factory=Counter)
    # The ids of the power cards that it leaves in play, and of the relics that act on it.
    powers: list[str] = field(default_factory=list)
    relics: list[str] = field(default_factory=list)
    is_echoed: bool = False


@dataclass(slots=True)
class TurnForecast:
    # What each blow would deal without block.
    blows: list[int] = field(default_factory=list)
    rests: bool = False
    block: int = 0
    might: int = 0
    hexes: int = 0
    collapse: int = 0
    # The enemy does not live to move.
    falls_first: bool = True


def of_card(fight: Fight, card_id: str) -> CardForecast:
    trial, forecast = fight.clone(), CardForecast()
    trial.energy = max(trial.energy, fight.card(card_id).cost)
    if card_id not in trial.hand:
        trial.hand.append(card_id)
    for event in trial.play_card(trial.hand.index(card_id)):
        match event:
            case EnemyDamaged(amount) | EnemyBlocked(amount):
                forecast.damage += amount
            case BlockGained(amount):
                forecast.block += amount
            case own.Harmed(Harm.PRICE, amount):
                forecast.hp_cost += amount
            case EnergyGained(amount):
                forecast.energy += amount
            case CardDrawn():
                forecast.draw += 1
            case StatusChanged(rows.ECHO, -1):
                forecast.is_echoed = True
            case StatusChanged(status, change):
                forecast.statuses[status] += change
            case own.PowerGained(power):
                forecast.powers.append(power)
            case own.RelicFired(relic) if relic not in forecast.relics:
                forecast.relics.append(relic)
    return forecast


def of_turn(fight: Fight) -> TurnForecast:
    """The enemy's next turn. The copy's player cannot die, so that every blow is listed."""
    trial = fight.clone()
    trial.hp = LARGEST
    return turn_in(trial.end_turn())


def turn_in(events: Iterable[Event]) -> TurnForecast:
    """Sums up the enemy's turn from the events that follow `TurnEnded`."""
    turn = TurnForecast()
    for event in events:
        match event:
            case own.EnemyWindsUp() | EnemyRested():
                turn.falls_first, turn.rests = False, isinstance(event, EnemyRested)
            case BlowTaken(blocked, damage):
                turn.blows.append(blocked + damage)
            case EnemyBlockGained(amount):
                turn.block += amount
            case StatusChanged(rows.MIGHT, change):
                turn.might += change
            case own.Hexed(count):
                turn.hexes += count
            case own.Harmed(Harm.COLLAPSE, amount):
                turn.collapse += amount
    return turn
