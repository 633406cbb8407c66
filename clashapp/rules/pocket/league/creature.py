"""A League creature: what it keeps from battle to battle, and how it stands in one."""

from dataclasses import dataclass, field
from functools import cache
from typing import Any, Self

from clashapp.rules.checks import require, require_known, require_range
from clashapp.rules.pocket.battle import Creature
from clashapp.rules.pocket.league.contents import LeagueCatalogue
from clashapp.rules.pocket.league.rows import (
    HIGHEST_LEVEL,
    Effect,
    Hook,
    Kind,
    Moment,
    Quirk,
    Technique,
    grown,
)

RECHARGE_ROUNDS = 2
# The actions that use its first and its second learned move.
LEARNED = ("move1", "move2")
MOST_PERCENT = 200


class Powers:
    """What a form and a held item do together."""

    def __init__(self, catalogue: LeagueCatalogue, species: str, item: str) -> None:
        self.catalogue, self.kind = catalogue, catalogue.kinds[species]
        rows = [self.kind.trait, *([catalogue.items[item]] if item else [])]
        self.quirks: dict[Quirk, Effect] = {quirk: row for row in rows for quirk in row.quirks}
        self.hooks: dict[Moment, list[tuple[Hook, Effect]]] = {
            moment: [(row.on[moment], row) for row in rows if moment in row.on] for moment in Moment
        }


_powers = cache(Powers)


@dataclass(slots=True)
class LeagueCreature(Creature):
    """Copies share its lists, so a change replaces a list."""

    level: int = 1
    moves: list[str] = field(default_factory=list)
    item: str = ""
    # How many percent more HP and damage it has for good.
    vigour: int = 0
    might: int = 0

    # The rounds until it can Burst again, and until each learned move is ready.
    recharge: int = 0
    waits: list[int] = field(default_factory=lambda: [0, 0])
    has_signature: bool = True
    ailment: str = ""
    ailment_rounds: int = 0
    # The effects that act once in a battle, and have.
    spent: list[str] = field(default_factory=list)
    # These last until it leaves the field: more damage in percent, and hits that it takes at half.
    boost: int = 0
    shields: int = 0
    has_acted: bool = False
    powers: Powers = field(init=False, compare=False, repr=False)

    @classmethod
    def fresh(cls, catalogue: LeagueCatalogue, species: str, level: int = 1, **kept: Any) -> Self:
        """It is in the form that its level calls for."""
        kind = catalogue.kinds[species]
        is_due = kind.evolves_to and level >= kind.evolves_at
        creature = cls(kind.evolves_to if is_due else species, 0, level=level, **kept)
        creature.look_up(catalogue)
        creature.hp = creature.species.hp
        return creature

    def look_up(self, catalogue: LeagueCatalogue) -> None:
        require_known("species", [self.id], catalogue.kinds)
        require_known("move", self.moves, catalogue.techniques)
        require_known("item", filter(None, [self.item]), catalogue.items)
        require(len(set(self.moves)) == len(self.moves) <= len(LEARNED), "too many moves")
        require(len(self.waits) == len(LEARNED) and min(self.waits) >= 0, "impossible waits")
        require_range("level", self.level, 1, HIGHEST_LEVEL)
        for figure in (self.vigour, self.might, self.boost, self.shields):
            require_range("a bonus", figure, 0, MOST_PERCENT)
        require_range("recharge", self.recharge, 0, RECHARGE_ROUNDS)
        require_known("ailment", filter(None, [self.ailment]), catalogue.ailments)
        longest = catalogue.ailments[self.ailment].rounds if self.ailment else 0
        require_range("ailment_rounds", self.ailment_rounds, min(1, longest), longest)
        self.powers = _powers(catalogue, self.id, self.item)
        self.take_species(grown(self.kind, self.level, self.vigour, self.might))

    @property
    def catalogue(self) -> LeagueCatalogue:
        return self.powers.catalogue

    @property
    def kind(self) -> Kind:
        return self.powers.kind

    @property
    def wounds(self) -> int:
        return self.species.hp - self.hp

    def technique(self, move: str | int) -> Technique | None:
        """The row of its signature move or a learned move. The common actions have none."""
        if move in LEARNED:
            return self.powers.catalogue.techniques[self.moves[LEARNED.index(move)]]
        return self.powers.kind.signature if move == "signature" else None

    def share(self, percent: int) -> int:
        """That percentage of the creature's maximum HP."""
        return (self.species.hp * percent + 50) // 100

    def cure(self) -> None:
        self.ailment, self.ailment_rounds = "", 0

    def spend(self, effect: Effect) -> bool:
        """Uses up an effect that acts once in a battle, if it has not acted yet."""
        if is_unspent := effect.id not in self.spent:
            self.spent = [*self.spent, effect.id]
        return is_unspent

    def renewed(self, wounds: int | None = None, **changes: Any) -> "LeagueCreature":
        """The same creature with some changes, ready for another battle. It has at least 1 HP."""
        kept = {key: getattr(self, key) for key in ("level", "moves", "item", "vigour", "might")}
        kept |= {"species": self.id} | changes
        kept["level"] = max(1, min(kept["level"], HIGHEST_LEVEL))
        renewed = LeagueCreature.fresh(self.catalogue, **kept)
        renewed.hp -= max(0, min(self.wounds if wounds is None else wounds, renewed.hp - 1))
        return renewed

    def clone(self) -> "LeagueCreature":
        """A copy that skips the checks, as looking ahead makes hundreds for one move."""
        new = object.__new__(LeagueCreature)
        new.id, new.hp, new.guarding = self.id, self.hp, self.guarding
        new.level, new.moves, new.item = self.level, self.moves, self.item
        new.vigour, new.might, new.spent = self.vigour, self.might, self.spent
        new.recharge, new.waits, new.has_signature = self.recharge, self.waits, self.has_signature
        new.ailment, new.ailment_rounds = self.ailment, self.ailment_rounds
        new.boost, new.shields, new.has_acted = self.boost, self.shields, self.has_acted
        new.species, new.powers = self.species, self.powers
        return new
