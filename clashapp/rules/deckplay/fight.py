"""The steps of which every card fight is made. A game puts them together into its turns."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Protocol, TypeVar

from clashapp.rules.checks import LARGEST
from clashapp.rules.deckplay import events, moments
from clashapp.rules.deckplay.effects import Effect
from clashapp.rules.deckplay.enemy import BaseEnemy
from clashapp.rules.deckplay.events import Event

Status = TypeVar("Status", bound=Effect)


class Sides(Protocol):
    hp: int
    block: int
    energy: int
    enemy_block: int

    @property
    def enemy(self) -> BaseEnemy: ...


def blows_in(told: Iterable[Event]) -> tuple[int, int]:
    """What block stopped of an attack, and what passed it."""
    blows = [event for event in told if isinstance(event, events.BlowTaken)]
    return sum(blow.blocked for blow in blows), sum(blow.damage for blow in blows)


class CardFight:
    """A game gives it the figures, the maximum HP and the effects that are active."""

    __slots__ = ()

    @property
    def sides(self) -> Sides:
        raise NotImplementedError

    @property
    def most_hp(self) -> int:
        raise NotImplementedError

    def trigger(self, moment: object) -> list[Event]:
        raise NotImplementedError

    @property
    def both_stand(self) -> bool:
        sides = self.sides
        return sides.hp > 0 and sides.enemy.hp > 0

    def trigger_if_both_stand(self, moment: object) -> list[Event]:
        return self.trigger(moment) if self.both_stand else []

    def begin_turn(self, energy: int) -> list[Event]:
        told = self.trigger(turn := moments.TurnBegins(energy))
        self.sides.energy = max(0, turn.energy)
        return told

    def gain_energy(self, amount: int, most: int = LARGEST) -> list[Event]:
        gained = max(0, min(amount, most - self.sides.energy))
        self.sides.energy += gained
        return [events.EnergyGained(gained, self.sides.energy, amount - gained)]

    def gain_block(self, amount: int) -> list[Event]:
        sides = self.sides
        sides.block = min(LARGEST, sides.block + amount)
        return [events.BlockGained(amount, sides.block)] if amount else []

    def heal(self, amount: int) -> list[Event]:
        healed = min(amount, self.most_hp - self.sides.hp)
        self.sides.hp += healed
        return [events.Healed(healed, self.sides.hp, amount - healed)]

    def hit_enemy(self, damage: int) -> list[Event]:
        """One hit of a card."""
        passed = max(0, damage - self.sides.enemy_block)
        told = self.damage_enemy(damage)
        return told + self.trigger_if_both_stand(moments.EnemySurvivesHit(passed))

    def damage_enemy(self, damage: int) -> list[Event]:
        """Damages the enemy, whose block takes the damage first."""
        sides, told = self.sides, list[Event]()
        if not sides.enemy.hp:
            return []
        if blocked := min(sides.enemy_block, damage):
            sides.enemy_block -= blocked
            told.append(events.EnemyBlocked(blocked, sides.enemy_block))
        if passed := damage - blocked:
            sides.enemy.hp = max(0, sides.enemy.hp - passed)
            told.append(events.EnemyDamaged(passed, sides.enemy.hp))
        return told if sides.enemy.hp else told + self.trigger(moments.EnemyFalls())

    def harm_enemy(self, cause: str, damage: int) -> list[Event]:
        """Damages the enemy, whatever its block."""
        enemy = self.sides.enemy
        if not (damage and self.both_stand):
            return []
        enemy.hp = max(0, enemy.hp - damage)
        told: list[Event] = [events.EnemyHarmed(cause, damage, enemy.hp)]
        return told if enemy.hp else told + self.trigger(moments.EnemyFalls())

    def gain_enemy_block(self, amount: int) -> list[Event]:
        self.sides.enemy_block += amount
        return [events.EnemyBlockGained(amount, self.sides.enemy_block)] if amount else []

    def take_damage(self, damage: int, stoppable: int) -> events.BlowTaken:
        """Damages the player, whose block takes up to `stoppable` of it."""
        sides = self.sides
        blocked = min(sides.block, damage, stoppable)
        sides.block, sides.hp = sides.block - blocked, max(0, sides.hp - damage + blocked)
        return events.BlowTaken(blocked, damage - blocked, sides.hp, sides.block)

    def take_blow(self, damage: int, stoppable: int) -> list[Event]:
        """One blow of the enemy's attack."""
        told = [self.take_damage(damage, stoppable), *self.rise_if_fallen()]
        return told + self.trigger(moments.BlowLands()) if self.sides.hp else told

    def rise_if_fallen(self) -> list[Event]:
        return [] if self.sides.hp else self.trigger(moments.PlayerFalls())

    def fade_block(self, blocked: int) -> list[Event]:
        told = self.trigger(fade := moments.BlockFades(blocked, self.sides.block))
        self.sides.block = fade.kept
        return told

    def win_fight(self, heal_percent: int = 0) -> list[Event]:
        told = self.trigger(won := moments.FightIsWon(heal_percent))
        return (
            told + self.heal(self.most_hp * won.heal_percent // 100) if won.heal_percent else told
        )

    def stacks(self, status: str) -> int:
        return self.sides.enemy.statuses.get(status, 0)

    def inflict(self, status: str, change: int) -> list[Event]:
        """Raises or lowers the enemy's stacks of a status."""
        statuses, before = self.sides.enemy.statuses, self.stacks(status)
        total = statuses[status] = min(max(0, before + change), LARGEST)
        if not total:
            del statuses[status]
        return [events.StatusChanged(status, total - before, total)] if total != before else []

    def active_statuses(self, table: Mapping[str, Status]) -> Iterator[tuple[Status, int]]:
        """The enemy's statuses in the table's order. Stacks are read as each is reached."""
        held = self.sides.enemy.statuses
        return ((status, held[key]) for key, status in table.items() if key in held)

    def fade_statuses(self, fading: Iterable[str]) -> list[Event]:
        return [event for status in list(fading) for event in self.inflict(status, -1)]
