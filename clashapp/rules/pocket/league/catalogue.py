"""The League's content, by the version of its rules."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache

from clashapp.rules.catalogue import Catalogue, Catalogues
from clashapp.rules.pocket.league.kinds import AILMENTS, KINDS
from clashapp.rules.pocket.league.rows import Ailment, Kind, Leader
from clashapp.rules.pocket.league.trainers import LEADERS
from clashapp.rules.pocket.species import BLOOM, FLARE, MIST, VOID, Type
from clashapp.rules.rng import Rng


@dataclass(frozen=True, eq=False)
class LeagueCatalogue(Catalogue):
    kinds: Mapping[str, Kind]
    ailments: Mapping[str, Ailment]
    leaders: Mapping[str, Leader]
    # Each type beats the next, and the last beats the first.
    wheel: tuple[Type, ...]
    # By stage: the tier of its trainer, and the level of the trainer's creatures.
    tiers: tuple[int, ...]
    levels: tuple[int, ...]

    @property
    def has_one_battle_generator(self) -> bool:
        return self.version == 1

    @property
    def last_stage(self) -> int:
        return len(self.tiers) - 1

    @cached_property
    def prey_of(self) -> dict[str, Type]:
        prey = *self.wheel[1:], self.wheel[0]
        return dict(zip((kind.id for kind in self.wheel), prey, strict=True))


@lru_cache(maxsize=4)
def road(catalogue: LeagueCatalogue, seed: int) -> tuple[Leader, ...]:
    """The trainers that a run meets, by stage."""
    shuffled = Rng.seeded(seed, "road").shuffled(list(catalogue.leaders.values()))
    pools = {
        tier: iter([each for each in shuffled if each.tier == tier]) for tier in catalogue.tiers
    }
    return tuple(next(pools[tier]) for tier in catalogue.tiers)


V1 = LeagueCatalogue(
    1,
    KINDS,
    AILMENTS,
    LEADERS,
    wheel=(FLARE, BLOOM, VOID, MIST),
    tiers=(0, 1, 2, 2, 2, 3, 3, 3, 4),
    levels=(1, 2, 2, 5, 9, 14, 18, 22, 25),
)
CATALOGUES = Catalogues(V1)
