"""What the Ladder and the Tower share: a new hand each turn, and enemies with twists."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Self

from clashapp.rules.checks import LARGEST, require_range
from clashapp.rules.deckplay.effects import Effect
from clashapp.rules.deckplay.enemy import BaseEnemy
from clashapp.rules.deckplay.events import Event, StatusChanged, TurnStarted
from clashapp.rules.deckplay.fight import CardFight
from clashapp.rules.deckplay.moments import EnemyPlans
from clashapp.rules.deckplay.piles import Piles
from clashapp.rules.ladder.rows import HAND_SIZE, MAX_ENERGY
from clashapp.rules.rng import MASK, Rng

# The player's statuses. Each is a field of the fight.
STRENGTH, STORED_ENERGY = "strength", "stored_energy"
_COUNTS = ("energy", "block", STRENGTH, STORED_ENERGY, "enemy_turns", "enemy_block")


@dataclass(slots=True)
class HandIsDealt:
    """A moment that follows `TurnBegins`."""

    cards: int


class _FacingEnemy:
    """The Ladder stores these, and the Tower reads them off its target."""

    enemy_block: int
    enemy_risen: bool


@dataclass(kw_only=True)
class LadderFight(Piles, CardFight, _FacingEnemy):
    seed: int = 0
    # The version of the rules that the run began under.
    rules: int = 1
    rng: Rng
    enemy: BaseEnemy
    hp: int
    max_hp: int
    score: int = 0
    turns: int = 0

    # These start afresh in each fight.
    energy: int = 0
    stored_energy: int = 0
    block: int = 0
    strength: int = 0
    enemy_turns: int = 0

    def __post_init__(self) -> None:
        require_range("seed", self.seed, 0, MASK)
        require_range("max_hp", self.max_hp, 1)
        require_range("hp", self.hp, 0, self.max_hp)
        require_range("enemy hp", self.enemy.hp, 0, self.enemy_max_hp)
        for name in (*_COUNTS, "score", "turns"):
            require_range(name, getattr(self, name), 0)

    @property
    def sides(self) -> Self:
        return self

    @property
    def most_hp(self) -> int:
        return self.max_hp

    @property
    def enemy_max_hp(self) -> int:
        raise NotImplementedError

    def clone(self) -> Self:
        """A copy to try a turn on. It shares every list but the piles."""
        clone = object.__new__(type(self))
        clone.__dict__ = self.__dict__.copy()
        clone.hand, clone.enemy, clone.rng = (
            self.hand.copy(),
            self.enemy.clone(),
            Rng(self.rng.state),
        )
        clone.draw_pile, clone.discard_pile = self.draw_pile.copy(), self.discard_pile.copy()
        return clone

    def clone_without_piles(self) -> Self:
        """A copy with empty piles, so that a computer player cannot see what it would draw."""
        blind = self.clone()
        blind.draw_pile, blind.discard_pile = [], []
        return blind

    def reset_figures(self) -> None:
        for name in _COUNTS:
            setattr(self, name, 0)
        self.enemy_risen = False

    def gain(self, status: str, change: int) -> list[Event]:
        """Raises or lowers a status of the player's."""
        setattr(self, status, total := min(getattr(self, status) + change, LARGEST))
        return [StatusChanged(status, change, total)] if change else []

    @property
    def hand_size(self) -> int:
        return HAND_SIZE

    @property
    def is_opposed(self) -> bool:
        return self.enemy.hp > 0

    def draw(self, count: int) -> list[Event]:
        return self.draw_cards(self.rng, count)

    def start_turn(self) -> list[Event]:
        energy, self.stored_energy = MAX_ENERGY + self.stored_energy, 0
        self.turns += 1
        events = self.begin_turn(energy) + self.trigger(deal := HandIsDealt(self.hand_size))
        if not self.is_opposed:
            return events
        return [*events, TurnStarted(self.energy), *self.draw(deal.cards)]

    def take_attack(self, plan: EnemyPlans, blows: int = 1) -> list[Event]:
        """Each blow has the plan's figures. They stop when either side falls."""
        events: list[Event] = []
        for _ in range(blows if plan.attack else 0):
            events += self.take_blow(plan.attack, plan.stoppable) if self.both_stand else []
        return events


def _never(_fight: LadderFight) -> bool:
    return False


@dataclass(frozen=True, eq=False)
class Twist(Effect):
    """An enemy's trait. In the Tower, an enemy's row names its twists and their amounts."""

    amount: int
    enemies: tuple[str, ...]
    # The line and the sound that tell of its `TwistActed` event, if it sends one.
    report: str = field(default="", compare=False)
    sound: str = field(default="", compare=False)
    # Whether it acts in the enemy's next turn, and whether it will not act again in this fight.
    is_imminent: Callable[[LadderFight], bool] = _never
    is_spent: Callable[[LadderFight], bool] = _never
