"""Challenge links, which hold a trainer's name and squad."""

from enum import Enum, auto

from clashapp.rules.checks import Refused, allow
from clashapp.rules.links import read_link, write_link
from clashapp.rules.names import LONGEST_NAME, is_too_long, tidy_name
from clashapp.rules.pocket.catalogue import CATALOGUES
from clashapp.rules.pocket.species import SQUAD_SIZE
from clashapp.rules.pocket.trainer import Trainer, name_or_default

KIND, VERSION = "pocket", 1


class ChallengeFault(Enum):
    NO_CHALLENGE = auto()
    NAME_TOO_LONG = auto()
    WRONG_TEAM_SIZE = auto()
    UNKNOWN_SPECIES = auto()
    REPEATED_SPECIES = auto()


def to_link(trainer: Trainer) -> str:
    return write_link(KIND, {"v": VERSION, "trainer": trainer.name, "team": trainer.team})


def from_link(text: str) -> Trainer:
    """Finds the link anywhere in a text, such as a chat message, or raises Refused."""
    match read_link(text, KIND, VERSION):
        case {"v": 1, "trainer": str(name), "team": list(team)}:
            species = [tidy_name(str(key))[:30].lower() for key in team]
            return _trainer(name_or_default(name), species)
    raise Refused(ChallengeFault.NO_CHALLENGE)


def _trainer(name: str, team: list[str]) -> Trainer:
    allow(not is_too_long(name), ChallengeFault.NAME_TOO_LONG, most=LONGEST_NAME)
    allow(1 <= len(team) <= SQUAD_SIZE, ChallengeFault.WRONG_TEAM_SIZE, most=SQUAD_SIZE)
    for species in team:
        allow(species in CATALOGUES.newest.species, ChallengeFault.UNKNOWN_SPECIES, species=species)
    allow(len(set(team)) == len(team), ChallengeFault.REPEATED_SPECIES)
    return Trainer(name, team)
