"""The tables that one version of the League's rules plays with."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from clashapp.rules.catalogue import Catalogue, table
from clashapp.rules.pocket.league.offers import Dilemma, Offer
from clashapp.rules.pocket.league.rows import (
    HIGHEST_LEVEL,
    Ailment,
    Effect,
    Kind,
    Leader,
    Stage,
    Technique,
    Tier,
)
from clashapp.rules.pocket.species import Type


@dataclass(frozen=True, eq=False)
class LeagueCatalogue(Catalogue):
    kinds: Mapping[str, Kind]
    ailments: Mapping[str, Ailment]
    leaders: Mapping[str, Leader]
    # Each type beats the next, and the last beats the first.
    wheel: tuple[Type, ...]
    stages: tuple[Stage, ...]
    tiers: tuple[Tier, ...] = (Tier(),)
    levels_for_a_win: int = 1
    # Training takes no creature further ahead of the lowest in its squad.
    level_lead: int = HIGHEST_LEVEL
    techniques: Mapping[str, Technique] = field(default_factory=dict)
    items: Mapping[str, Effect] = field(default_factory=dict)
    dilemmas: Mapping[str, Dilemma] = field(default_factory=dict)
    # A camp and a trader draw some of theirs, and a healer offers all.
    camp: tuple[Offer, ...] = ()
    trader: tuple[Offer, ...] = ()
    healer: tuple[Offer, ...] = ()

    @property
    def is_first(self) -> bool:
        """The first rules have one road, one camp, and one generator for all battles."""
        return self.version == 1

    @property
    def last_stage(self) -> int:
        return len(self.stages) - 1

    @cached_property
    def families(self) -> list[str]:
        return [kind.id for kind in self.kinds.values() if not kind.evolves_from]

    @cached_property
    def causes(self) -> dict[str, Effect | Ailment]:
        """Every row that an event can name."""
        own = (row for kind in self.kinds.values() for row in (kind.trait, kind.signature))
        return {**table(*own), **self.techniques, **self.items, **self.ailments}

    @cached_property
    def prey_of(self) -> dict[str, Type]:
        prey = *self.wheel[1:], self.wheel[0]
        return dict(zip((kind.id for kind in self.wheel), prey, strict=True))
