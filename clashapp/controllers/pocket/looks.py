"""The colours that the rows of species and trainers name, for QML."""

from PySide6.QtCore import QObject, Slot
from PySide6.QtQml import QmlElement, QmlSingleton

from clashapp.rules.pocket.league.catalogue import CATALOGUES

QML_IMPORT_NAME = "Clash.Pocket"
QML_IMPORT_MAJOR_VERSION = 1


@QmlElement
@QmlSingleton
class Looks(QObject):
    """Each slot gives nothing for an id that it does not know, as while a screen is built."""

    @Slot(str, result=str)
    def ofSpecies(self, species: str) -> str:
        """The League has every species of Pocket Clash."""
        kind = CATALOGUES.newest.kinds.get(species)
        return kind.species.tint if kind else ""

    @Slot(str, result="QVariantMap")
    def ofLeader(self, leader: str) -> dict[str, str]:
        row = CATALOGUES.newest.leaders.get(leader)
        return {"tint": row.tint, "sky": row.sky, "sun": row.sun} if row else {}
