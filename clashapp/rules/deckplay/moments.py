"""The moments to which an effect can hook. Each means the same in every game.

A hook may change a moment's figures, and the game then plays by the changed ones.
"""

from dataclasses import dataclass, field


@dataclass(slots=True)
class FightBegins:
    """Before the first turn. `statuses` are those with which the last enemy fell."""

    statuses: dict[str, int] = field(default_factory=dict)


@dataclass(slots=True)
class TurnBegins:
    """Each of the player's turns, the first too, before its cards are drawn."""

    energy: int


@dataclass(slots=True)
class EnemySurvivesHit:
    """A card's hit has landed, blocked or not, and both sides stand."""

    # What passed the enemy's block.
    damage: int


@dataclass(slots=True)
class EnemyFalls:
    """The enemy has lost its last HP, to any cause. The fight goes on if a hook heals it."""


@dataclass(slots=True)
class CardIsPlayed:
    """The card's own effect has landed, and both sides stand."""

    card: str


@dataclass(slots=True)
class TurnEnds:
    """The player's turn, before the enemy acts."""


@dataclass(slots=True)
class EnemyPlans:
    """This also happens whenever the intent is shown, so a hook may change only these figures."""

    attack: int
    # The part of the attack that block does not stop.
    piercing: int = 0

    @property
    def stoppable(self) -> int:
        return max(0, self.attack - self.piercing)


@dataclass(slots=True)
class BlowLands:
    """One blow of an attack has come down, blocked or not, and the player stands."""


@dataclass(slots=True)
class PlayerFalls:
    """The player has lost the last HP, to any cause. The run goes on if a hook gives some back."""


@dataclass(slots=True)
class EnemyHasActed:
    """The enemy's whole move is over, and both sides stand."""

    # What passed the player's block.
    damage: int


@dataclass(slots=True)
class BlockFades:
    """Both sides stand. The attack took `blocked` off the block, and of `left`, `kept` stays."""

    blocked: int
    left: int
    kept: int = 0


@dataclass(slots=True)
class FightIsWon:
    """The enemy has fallen for good. The player then heals by this share of the maximum HP."""

    heal_percent: int = 0
