"""What the League shows outside a run: the choice of a squad, and the hall of fame."""

from dataclasses import dataclass

from PySide6.QtCore import QObject
from PySide6.QtQml import QmlElement

from clashapp.controllers.pocket.league import views
from clashapp.models import Rows
from clashapp.models.child import child
from clashapp.models.view_model import ViewModel
from clashapp.rules.pocket.catalogue import CATALOGUES as POCKET
from clashapp.rules.pocket.league.catalogue import CATALOGUES
from clashapp.rules.pocket.league.party import LeagueCreature
from clashapp.rules.pocket.league.progress import Progress

QML_IMPORT_NAME = "Clash.Pocket"
QML_IMPORT_MAJOR_VERSION = 1


@dataclass(frozen=True, slots=True)
class LobbyView:
    picks: list[str]


def _fresh_row(species: str, place: int = 0) -> views.CreatureRow:
    return views.creature_row(LeagueCreature.fresh(CATALOGUES.newest, species), place=place)


@QmlElement
class LeagueLobby(ViewModel):
    view: LobbyView

    roster = child(Rows, "_roster")
    starters = child(Rows, "_starters")
    # The hall of fame, the latest entry first.
    hall = child(Rows, "_hall")

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent, LobbyView([]))
        self._roster, self._starters = Rows(views.CreatureRow, self), Rows(views.CreatureRow, self)
        self._hall = Rows(views.HallRow, self)
        self._roster.show(map(_fresh_row, CATALOGUES.newest.kinds))

    def show_progress(self, progress: Progress) -> None:
        picks = progress.starters
        places = {key: place for place, key in enumerate(picks, 1)}
        self._starters.show(_fresh_row(key, places.get(key, 0)) for key in POCKET.newest.species)
        self._hall.show(reversed([views.hall_row(*each) for each in enumerate(progress.hall, 1)]))
        self.show(LobbyView(list(picks)))
