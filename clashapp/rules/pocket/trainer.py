"""A trainer's name and squad: what the setup screen edits, and what a challenge carries."""

from dataclasses import dataclass, field

from clashapp.rules.checks import require, require_known, require_range
from clashapp.rules.names import LONGEST_NAME, tidy_name
from clashapp.rules.pocket.species import SPECIES, SQUAD_SIZE

DEFAULT_NAME = "Rift Tamer"


@dataclass(slots=True)
class Trainer:
    name: str = DEFAULT_NAME
    # The oldest choice is first.
    team: list[str] = field(default_factory=lambda: list(SPECIES)[:SQUAD_SIZE])

    def __post_init__(self) -> None:
        require_range("the name's length", len(self.name), 1, LONGEST_NAME)
        require(self.name == tidy_name(self.name), "the name must be one line of plain text")
        require_range("the number of species", len(self.team), 1, SQUAD_SIZE)
        require_known("species", self.team, SPECIES)
        require(len(set(self.team)) == len(self.team), "a species is repeated")

    def rename(self, text: str) -> None:
        self.name = tidy_name(tidy_name(text)[:LONGEST_NAME]) or DEFAULT_NAME

    def toggle(self, species: str) -> None:
        if species not in self.team:
            self.team = [*self.team, species][-SQUAD_SIZE:]
        elif len(self.team) > 1:
            self.team.remove(species)

    def fill_team(self) -> None:
        self.team = [*self.team, *(key for key in SPECIES if key not in self.team)][:SQUAD_SIZE]
