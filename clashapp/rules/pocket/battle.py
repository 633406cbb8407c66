"""One Pocket Clash battle, and its one command: a round."""

from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Generic, Self, TypeVar

from clashapp.rules.checks import allow, require, require_known, require_range
from clashapp.rules.pocket.catalogue import CATALOGUES
from clashapp.rules.pocket.events import Attacked, Braced, Event, Fainted, Healed, Switched, Won
from clashapp.rules.pocket.species import SQUAD_SIZE, Species
from clashapp.rules.rng import Rng

PLAYER, ENEMY = SIDES = ("player", "enemy")
OTHER = {PLAYER: ENEMY, ENEMY: PLAYER}
ACTIONS = ("strike", "burst", "guard", "heal")
PRIORITIES = {"guard": 2, "heal": 1, "strike": 0, "burst": 0}
SWITCH_PRIORITY = 3
BURST_MISS_PERCENT = 22
STRIKE_SPREAD, BURST_SPREAD, LEAST_DAMAGE = 2, 4, 4
LOW_HP_PERCENT = 35

# One of the actions, or the index of the creature to switch to.
Move = str | int
# A command gives a move as its place here.
MOVES: tuple[Move, ...] = (*ACTIONS, *range(SQUAD_SIZE))


class Refusal(Enum):
    BATTLE_IS_OVER = auto()
    NO_SUCH_MOVE = auto()


def numbered_moves(moves: Sequence[Move], numbers: Sequence[int]) -> tuple[Move, Move]:
    for number in numbers:
        require_range("a move", number, 0, len(moves) - 1)
    mine, theirs = numbers
    return moves[mine], moves[theirs]


def initiative(species: Species, move: Move) -> tuple[int, int]:
    """A key for the order of play: the side with the greater one acts first."""
    return PRIORITIES[move] if isinstance(move, str) else SWITCH_PRIORITY, species.speed


def damage_range(species: Species, move: str) -> list[int]:
    """What a Strike or Burst can deal, each as likely as the next."""
    is_burst = move == "burst"
    base, spread = (species.burst, BURST_SPREAD) if is_burst else (species.attack, STRIKE_SPREAD)
    return [max(LEAST_DAMAGE, base + roll) for roll in range(-spread, spread + 1)]


@dataclass(slots=True)
class Creature:
    id: str
    hp: int
    guarding: bool = False
    # A save holds only the id. The battle looks the row up in its catalogue.
    species: Species = field(init=False, compare=False, repr=False)

    def __deepcopy__(self, _memo: object) -> Self:
        return copy(self)

    def take_species(self, species: Species) -> None:
        require_range("hp", self.hp, 0, species.hp)
        self.species = species

    @property
    def is_low(self) -> bool:
        return self.hp * 100 <= self.species.hp * LOW_HP_PERCENT


Member = TypeVar("Member", bound=Creature)


class Lineup(Generic[Member]):
    """One creature in front, and the others on the bench."""

    team: list[Member]
    active: int

    def require_legal(self) -> None:
        require_range("team size", len(self.team), 1, SQUAD_SIZE)
        require_range("active", self.active, 0, len(self.team) - 1)
        require(len({creature.id for creature in self.team}) == len(self.team), "repeated species")

    @property
    def front(self) -> Member:
        return self.team[self.active]

    @property
    def left(self) -> int:
        return sum(creature.hp > 0 for creature in self.team)

    def bench(self) -> list[int]:
        """The living creatures that wait, from the next slot on, wrapping round."""
        slots = ((self.active + step) % len(self.team) for step in range(1, len(self.team)))
        return [slot for slot in slots if self.team[slot].hp]


@dataclass(slots=True)
class Squad(Lineup[Creature]):
    team: list[Creature]
    active: int = 0

    def __post_init__(self) -> None:
        self.require_legal()
        if not self.front.hp and self.bench():
            self.active = self.bench()[0]


@dataclass(slots=True)
class Battle:
    player: Squad
    enemy: Squad
    rng: Rng
    round: int = 1
    winner: str | None = None
    # The version of the rules that it began under.
    rules: int = 1

    def __post_init__(self) -> None:
        species = CATALOGUES[self.rules].species
        for creature in self.player.team + self.enemy.team:
            require_known("species", [creature.id], species)
            creature.take_species(species[creature.id])
        require_range("round", self.round, 1, 1_000_000)
        require(self.winner in (None, "draw", *SIDES), "unknown winner")
        if beaten := [side for side in SIDES if not self.squad(side).left]:
            self.winner = OTHER[beaten[0]] if len(beaten) == 1 else "draw"

    @classmethod
    def start(
        cls, seed: int, player: list[str], enemy: list[str], rules: int | None = None
    ) -> Self:
        catalogue = CATALOGUES.or_newest(rules)
        mine, theirs = (
            Squad([Creature(key, catalogue.species[key].hp) for key in team])
            for team in (player, enemy)
        )
        return cls(mine, theirs, Rng.seeded(seed), rules=catalogue.version)

    def squad(self, side: str) -> Squad:
        return self.player if side == PLAYER else self.enemy

    def seen_from(self, side: str) -> "Battle":
        """A view in which that side is the player. It shares the squads and the generator."""
        if side == PLAYER:
            return self
        winner = OTHER.get(self.winner, self.winner) if self.winner else None
        return Battle(self.enemy, self.player, self.rng, self.round, winner, self.rules)

    def check(self, side: str, move: Move) -> None:
        allow(not self.winner, Refusal.BATTLE_IS_OVER)
        allow(move in ACTIONS or move in self.squad(side).bench(), Refusal.NO_SUCH_MOVE)

    def play_round(self, player_move: Move, enemy_move: Move) -> list[Event]:
        moves = {PLAYER: player_move, ENEMY: enemy_move}
        for side, move in moves.items():
            self.check(side, move)
        events: list[Event] = []
        for side in self._order(moves):
            events += self._act(side, moves[side])
            if any(isinstance(event, Fainted) for event in events):
                break  # The fainted creature loses its action, and its replacement has none.
        for side in SIDES:
            self.squad(side).front.guarding = False
        self.round += not self.winner
        return events

    def _order(self, moves: dict[str, Move]) -> tuple[str, str]:
        mine, theirs = (initiative(self.squad(side).front.species, moves[side]) for side in SIDES)
        player_first = self.rng.percent(50) if mine == theirs else mine > theirs
        return (PLAYER, ENEMY) if player_first else (ENEMY, PLAYER)

    def _act(self, side: str, move: Move) -> list[Event]:
        squad = self.squad(side)
        creature = squad.front
        if isinstance(move, int):
            squad.active = move
            return [Switched(side, move, after_faint=False)]
        if move == "guard":
            creature.guarding = True
            return [Braced(side)]
        if move == "heal":
            amount = min(creature.species.heal, creature.species.hp - creature.hp)
            creature.hp += amount
            return [Healed(side, amount)]
        return self._attack(side, move)

    def _attack(self, side: str, move: str) -> list[Event]:
        species, rivals = self.squad(side).front.species, self.squad(OTHER[side])
        target, is_burst = rivals.front, move == "burst"
        if is_burst and self.rng.percent(BURST_MISS_PERCENT):
            return [Attacked(side, move, 0, guarded=False)]
        damage = self.rng.pick(damage_range(species, move))
        guarded, target.guarding = target.guarding, False
        damage = (damage + 1) // 2 if guarded else damage
        target.hp = max(0, target.hp - damage)

        events: list[Event] = [Attacked(side, move, damage, guarded)]
        if target.hp:
            return events
        events.append(Fainted(OTHER[side]))
        if not rivals.left:
            self.winner = side
            return [*events, Won(side)]
        rivals.active = rivals.bench()[0]
        return [*events, Switched(OTHER[side], rivals.active, after_faint=True)]
