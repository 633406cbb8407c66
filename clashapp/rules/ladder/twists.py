"""The ten higher ladders. Each adds one twist to those of the ladders below it."""

from dataclasses import dataclass
from functools import cache

from clashapp.rules.ladder.content import ENEMIES


@dataclass(frozen=True, slots=True)
class Twist:
    id: str
    name: str
    icon: str
    template: str
    amount: int
    enemies: tuple[str, ...]

    @property
    def text(self) -> str:
        return self.template.format(self.amount)

    @property
    def bearers(self) -> str:
        *others, last = (enemy.name for enemy in ENEMIES if enemy.id in self.enemies)
        return f"{', '.join(others)} and {last}" if others else last


# fmt: off
TWISTS = (
    Twist("guard", "Bulwark", "🛡️", "Gains {} block on every other turn.",
          11, ("goblin", "imp", "warden", "hydra")),
    Twist("charge", "Charge", "⚡", "Rests on one turn in three, then attacks for double plus {}.",
          2, ("duelist", "warden")),
    Twist("curse", "Curse", "🕯️", "Its first attack puts {} Hex in your deck for the battle.",
          1, ("goblin", "hydra")),
    Twist("thorns", "Thorns", "🌵", "Each hit that it survives deals you {}. Block absorbs it.",
          1, ("imp", "duelist")),
    Twist("leech", "Leech", "🩸", "Heals by the HP that its attack takes from you, up to {}.",
          4, ("warden", "hydra")),
    Twist("rage", "Rage", "💢", "At half its HP or less, it attacks for {} more.",
          2, ("goblin", "imp")),
    Twist("ambush", "Ambush", "🦇", "You draw {} card fewer on the first turn.",
          1, ("goblin", "duelist", "hydra")),
    Twist("pierce", "Pierce", "🎯", "{} damage of each attack passes through your block.",
          1, ("duelist", "warden")),
    Twist("siphon", "Siphon", "🔮", "An attack that hurts you takes {} energy from your next turn.",
          1, ("imp", "warden")),
    Twist("regrowth", "Regrowth", "🐍", "The first time that it falls, it rises with {} HP.",
          40, ("hydra",)),
)
# fmt: on
HIGHEST_LEVEL = len(TWISTS)


@cache
def twists_of(enemy: str, level: int) -> dict[str, Twist]:
    return {twist.id: twist for twist in TWISTS[:level] if enemy in twist.enemies}
