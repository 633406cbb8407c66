"""The creatures, and their types."""

from dataclasses import dataclass

from clashapp.rules.catalogue import table
from clashapp.rules.phrases import phrase

SQUAD_SIZE = 3


@dataclass(frozen=True, slots=True)
class Type:
    id: str
    name: str
    # The sound of its Burst.
    sound: str


@dataclass(frozen=True, eq=False)
class Species:
    id: str
    name: str
    type: Type
    text: str
    hp: int
    attack: int
    burst: int
    speed: int
    heal: int
    # The background of its portrait.
    tint: str


FLARE = Type("flare", phrase("Flare"), "fire")
BLOOM = Type("bloom", phrase("Bloom"), "poison")
MIST = Type("mist", phrase("Mist"), "frost")
VOID = Type("void", phrase("Void"), "doom")

# fmt: off
SPECIES = table(
    Species("emberwing", "Emberwing", FLARE,
            phrase("Fast fire drake with sharp burst damage."),
            hp=78, attack=14, burst=24, speed=8, heal=14, tint="#ff7a4d"),
    Species("mosshorn", "Mosshorn", BLOOM,
            phrase("Sturdy drake that heals better than the rest."),
            hp=90, attack=12, burst=19, speed=5, heal=18, tint="#3fb58a"),
    Species("glimmerboo", "Glimmerboo", MIST,
            phrase("Quick spirit with clean tempo and sharp counters."),
            hp=74, attack=13, burst=21, speed=9, heal=16, tint="#4f8ff0"),
    Species("duskimp", "Duskimp", VOID,
            phrase("Glass-cannon phantom with the hardest burst."),
            hp=68, attack=15, burst=26, speed=10, heal=12, tint="#e07ad8"),
)
# fmt: on
