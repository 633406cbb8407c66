"""A trainer's name and squad: what the setup screen edits, and what a challenge carries."""

from collections.abc import Collection
from dataclasses import dataclass, field

from clashapp.rules.checks import require, require_known, require_range
from clashapp.rules.names import as_name, checked_name, tidy_name
from clashapp.rules.pocket.catalogue import CATALOGUES
from clashapp.rules.pocket.species import SQUAD_SIZE

DEFAULT_NAME = "Rift Tamer"


def name_or_default(stored: str) -> str:
    """A link, a save or a replay may hold a name in which nothing can be seen."""
    return tidy_name(stored) or DEFAULT_NAME


@dataclass(slots=True)
class Trainer:
    name: str = DEFAULT_NAME
    # The oldest choice is first.
    team: list[str] = field(default_factory=lambda: list(CATALOGUES.newest.species)[:SQUAD_SIZE])

    def __post_init__(self) -> None:
        require(self.name == checked_name(self.name), "the name must be one line of plain text")
        require_range("the number of species", len(self.team), 1, SQUAD_SIZE)
        require_known("species", self.team, self.roster())
        require(len(set(self.team)) == len(self.team), "a species is repeated")

    @staticmethod
    def roster() -> Collection[str]:
        return CATALOGUES.newest.species

    def rename(self, text: str) -> None:
        self.name = as_name(text) or DEFAULT_NAME

    def toggle(self, species: str) -> None:
        if species not in self.team:
            self.team = [*self.team, species][-SQUAD_SIZE:]
        elif len(self.team) > 1:
            self.team.remove(species)

    def fill_team(self) -> None:
        self.team = [
            *self.team,
            *(key for key in CATALOGUES.newest.species if key not in self.team),
        ][:SQUAD_SIZE]
