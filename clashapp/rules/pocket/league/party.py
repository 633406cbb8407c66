"""A League creature, and one side's squad of them."""

from dataclasses import dataclass, field
from typing import Self

from clashapp.rules.checks import require, require_known, require_range
from clashapp.rules.pocket.battle import ACTIONS, Creature, Lineup, Move
from clashapp.rules.pocket.league.catalogue import LeagueCatalogue
from clashapp.rules.pocket.league.rows import HIGHEST_LEVEL, Signature, Trait, grown

LEAGUE_ACTIONS = (*ACTIONS, "signature")
RECHARGE_ROUNDS = 2
HEALS = 2


@dataclass(slots=True)
class LeagueCreature(Creature):
    level: int = 1
    # The rounds until it can Burst again.
    recharge: int = 0
    has_signature: bool = True
    ailment: str = ""
    ailment_rounds: int = 0
    catalogue: LeagueCatalogue = field(init=False, compare=False, repr=False)

    @classmethod
    def fresh(cls, catalogue: LeagueCatalogue, species: str, level: int = 1) -> Self:
        creature = cls(species, grown(catalogue.kinds[species], level).hp, level=level)
        creature.look_up(catalogue)
        return creature

    def look_up(self, catalogue: LeagueCatalogue) -> None:
        require_known("species", [self.id], catalogue.kinds)
        require_range("level", self.level, 1, HIGHEST_LEVEL)
        require_range("recharge", self.recharge, 0, RECHARGE_ROUNDS)
        require_known("ailment", filter(None, [self.ailment]), catalogue.ailments)
        longest = catalogue.ailments[self.ailment].rounds if self.ailment else 0
        require_range("ailment_rounds", self.ailment_rounds, min(1, longest), longest)
        self.catalogue = catalogue
        self.take_species(grown(catalogue.kinds[self.id], self.level))

    @property
    def trait(self) -> Trait:
        return self.catalogue.kinds[self.id].trait

    @property
    def signature(self) -> Signature:
        return self.catalogue.kinds[self.id].signature

    @property
    def wounds(self) -> int:
        return self.species.hp - self.hp

    def share(self, percent: int) -> int:
        """That percentage of the creature's maximum HP."""
        return (self.species.hp * percent + 50) // 100

    def cure(self) -> None:
        self.ailment, self.ailment_rounds = "", 0

    def promoted(self, levels: int, wounds: int) -> "LeagueCreature":
        """The same creature, ready for another battle."""
        promoted = LeagueCreature.fresh(
            self.catalogue, self.id, min(HIGHEST_LEVEL, self.level + levels)
        )
        promoted.hp -= wounds
        return promoted

    def clone(self) -> "LeagueCreature":
        """A copy that skips the checks, as looking ahead makes hundreds for one move."""
        clone = object.__new__(LeagueCreature)
        clone.id, clone.hp, clone.guarding, clone.level = (
            self.id,
            self.hp,
            self.guarding,
            self.level,
        )
        clone.recharge, clone.has_signature = self.recharge, self.has_signature
        clone.ailment, clone.ailment_rounds = self.ailment, self.ailment_rounds
        clone.species, clone.catalogue = self.species, self.catalogue
        return clone


@dataclass(slots=True)
class Party(Lineup[LeagueCreature]):
    team: list[LeagueCreature]
    active: int = 0
    heals: int = HEALS
    # What it did in the last round, which both trainers saw: an action, or "switch".
    last_move: str = ""

    def __post_init__(self) -> None:
        self.require_legal()
        require_range("heals", self.heals, 0, HEALS)
        require(self.last_move in ("", "switch", *LEAGUE_ACTIONS), "unknown last move")

    def moves(self) -> list[Move]:
        """All that it may choose. With its front creature fainted, that is only a replacement."""
        front = self.front
        if not front.hp:
            return [*self.bench()]
        usable = {
            "burst": not front.recharge,
            "heal": self.heals and (front.wounds or front.ailment),
            "signature": front.has_signature,
        }
        return [*(action for action in LEAGUE_ACTIONS if usable.get(action, True)), *self.bench()]

    def clone(self) -> "Party":
        clone = object.__new__(Party)
        clone.team, clone.active = [creature.clone() for creature in self.team], self.active
        clone.heals, clone.last_move = self.heals, self.last_move
        return clone
