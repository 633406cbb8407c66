"""What the screen shows of the rules' state, as QObjects. QML imports them as `Clash.Models`."""

# A QML module is read once, so all of its types must be registered before its first import.
from clashapp.models.deck import Deck
from clashapp.models.fighter import Fighter
from clashapp.models.gear import Gear
from clashapp.models.name_validator import NameValidator
from clashapp.models.rows import Rows
from clashapp.models.run import Run
from clashapp.models.team import Team

__all__ = ["Deck", "Fighter", "Gear", "NameValidator", "Rows", "Run", "Team"]
