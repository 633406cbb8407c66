"""What cards leave on a Card Clash enemy. A status stacks, and falls by 1 each turn."""

from dataclasses import dataclass
from functools import partial

from clashapp.rules.deckplay.effects import Effect
from clashapp.rules.deckplay.events import Event
from clashapp.rules.deckplay.fight import CardFight
from clashapp.rules.deckplay.moments import EnemyPlans, TurnEnds
from clashapp.rules.phrases import phrase


@dataclass(frozen=True, eq=False)
class Status(Effect):
    # It picks the status's particles and sound, as it does a card's.
    element: str
    tint: str
    # What one stack deals, or takes off an attack. The text and the computer players read these.
    damage: int = 0
    weakening: int = 0
    # How many percent more stacks a card gives for each point of attack damage.
    percent_an_attack: int = 5


def _hurt(status: str, fight: CardFight, stacks: int, _ends: TurnEnds) -> list[Event]:
    return fight.harm_enemy(status, stacks * STATUSES[status].damage)


def _weaken(status: str, _fight: CardFight, stacks: int, plan: EnemyPlans) -> None:
    plan.attack = max(0, plan.attack - stacks * STATUSES[status].weakening)


# Their hooks run in this order.
# fmt: off
STATUSES: dict[str, Status] = {status.id: status for status in (
    Status("burn", phrase("Burn"), "🔥",
           phrase("Burn deals 1 damage per stack when you end the turn, then drops by 1."),
           {TurnEnds: partial(_hurt, "burn")}, "fire", "#ff9440", damage=1),
    Status("chill", phrase("Chill"), "❄️",
           phrase("Chill weakens the enemy’s next attack by 1 per stack, then drops by 1."),
           {EnemyPlans: partial(_weaken, "chill")}, "frost", "#6fe8ff", weakening=1,
           percent_an_attack=1),
    Status("doom", phrase("Doom"), "👑",
           phrase("Doom deals {damage} damage per stack when you end the turn, then drops by 1."),
           {TurnEnds: partial(_hurt, "doom")}, "void", "#c79bff", damage=5),
)}
# fmt: on
