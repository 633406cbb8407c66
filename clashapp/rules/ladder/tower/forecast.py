"""What a card or the enemy's turn would do now. Each is found by playing it on a copy."""

from collections import Counter, defaultdict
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
    Healed,
    StatusChanged,
    TurnStarted,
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
    hexes: int = 0
    heal: int = 0
    gold: int = 0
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
    heal: int = 0
    ailments: list[str] = field(default_factory=list)
    summons: str = ""
    aids_allies: bool = False
    collapse: int = 0
    # The enemy does not live to move.
    falls_first: bool = True


def of_card(fight: Fight, card_id: str) -> CardForecast:
    """Of all that it does to enemies, only what it does to the target counts."""
    trial, forecast, is_on_target = fight.clone(), CardForecast(), True
    trial.energy = max(trial.energy, fight.card(card_id).cost)
    if card_id not in trial.hand:
        trial.hand.append(card_id)
    for event in trial.play_card(trial.hand.index(card_id)):
        match event:
            case own.Focused(place):
                is_on_target = place == fight.target
            case EnemyDamaged(amount) | EnemyBlocked(amount) if is_on_target:
                forecast.damage += amount
            case BlockGained(amount):
                forecast.block += amount
            case own.Harmed(Harm.PRICE, amount):
                forecast.hp_cost += amount
            case EnergyGained(amount):
                forecast.energy += amount
            case CardDrawn():
                forecast.draw += 1
            case own.Hexed(count):
                forecast.hexes += count
            case Healed(amount):
                forecast.heal += amount
            case own.GoldChanged(change):
                forecast.gold += change
            case StatusChanged(rows.ECHO, -1):
                forecast.is_echoed = True
            case StatusChanged(status, change) if change > 0:
                is_own = fight.catalogue.statuses[status].is_players
                forecast.statuses[status] += change * (is_own or is_on_target)
            case own.PowerGained(power):
                forecast.powers.append(power)
            case own.RelicFired(relic) if relic not in forecast.relics:
                forecast.relics.append(relic)
    return forecast


def of_turn(fight: Fight) -> dict[int, TurnForecast]:
    """Each enemy's next turn, by its place. The copy's player cannot die, so all blows count."""
    trial = fight.clone()
    trial.hp = LARGEST
    return turns_in(trial.end_turn(), fight.target)


def turns_in(events: Iterable[Event], target: int) -> dict[int, TurnForecast]:
    """Sums up each enemy's turn from the events that follow `TurnEnded`, up to the next turn."""
    turns = defaultdict[int, TurnForecast](TurnForecast)
    focus, mover = target, TurnForecast()
    for event in events:
        match event:
            case own.Focused(place):
                focus = place
            case own.EnemyWindsUp() | EnemyRested():
                mover = turns[focus]
                mover.falls_first, mover.rests = False, isinstance(event, EnemyRested)
            case BlowTaken(blocked, damage):
                mover.blows.append(blocked + damage)
            case EnemyBlockGained(amount) if mover is turns[focus]:
                mover.block += amount
            case StatusChanged(rows.MIGHT, change) if mover is turns[focus]:
                mover.might += change
            case EnemyBlockGained() | StatusChanged(rows.MIGHT):
                mover.aids_allies = True
            case StatusChanged(rows.DAZED | rows.BRITTLE as status, change) if change > 0:
                mover.ailments.append(status)
            case own.EnemyHealed(amount):
                mover.heal += amount
            case own.EnemySummoned(_, enemy):
                mover.summons = enemy
            case own.Hexed(count):
                mover.hexes += count
            case own.Harmed(Harm.COLLAPSE, amount):
                turns[target].collapse += amount
            case TurnStarted():
                break
    return turns
