"""What the screen shows of the rules' state, as QObjects. QML imports them as `Clash.Models`.

A game imports only the models that it shows, and before its QML is compiled.
"""

from clashapp.models.name_validator import NameValidator
from clashapp.models.rows import Rows

__all__ = ["NameValidator", "Rows"]
