"""The colours that the rows of species and trainers name, for QML."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Slot
from PySide6.QtQml import QmlElement, QmlSingleton

from clashapp.rules.pocket.catalogue import CATALOGUES

if TYPE_CHECKING:
    from clashapp.rules.pocket.league.contents import LeagueCatalogue

QML_IMPORT_NAME = "Clash.Pocket"
QML_IMPORT_MAJOR_VERSION = 1


def _league() -> "LeagueCatalogue":
    """Pocket Clash itself never needs it."""
    from clashapp.rules.pocket.league.catalogue import CATALOGUES

    return CATALOGUES.newest


@QmlElement
@QmlSingleton
class Looks(QObject):
    """Each slot gives nothing for an id that it does not know, as while a screen is built."""

    @Slot(str, result=str)
    def ofSpecies(self, species: str) -> str:
        if own := CATALOGUES.newest.species.get(species):
            return own.tint
        kind = _league().kinds.get(species) if species else None
        return kind.species.tint if kind else ""

    @Slot(str, result="QVariantMap")
    def ofLeader(self, leader: str) -> dict[str, str]:
        row = _league().leaders.get(leader) if leader else None
        return {"tint": row.tint, "sky": row.sky, "sun": row.sun} if row else {}
