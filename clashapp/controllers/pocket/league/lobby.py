"""What the League shows outside a run: the choice of a squad, and the hall of fame."""

from dataclasses import dataclass, field

from PySide6.QtCore import QObject
from PySide6.QtQml import QmlElement

from clashapp.controllers.pocket.league import views, wording
from clashapp.models import Rows
from clashapp.models.child import child
from clashapp.models.view_model import ViewModel
from clashapp.rules.pocket.league.catalogue import CATALOGUES
from clashapp.rules.pocket.league.creature import LeagueCreature
from clashapp.rules.pocket.league.progress import Progress
from clashapp.text import sentences

QML_IMPORT_NAME = "Clash.Pocket"
QML_IMPORT_MAJOR_VERSION = 1


@dataclass(frozen=True, slots=True)
class LobbyView:
    picks: list[str] = field(default_factory=list)
    families: int = 0
    tier: int = 0
    open_tier: int = 0
    tier_text: str = ""


@QmlElement
class LeagueLobby(ViewModel):
    view: LobbyView

    starters = child(Rows, "_starters")
    # The hall of fame, the latest entry first.
    hall = child(Rows, "_hall")

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._starters, self._hall = Rows(views.CreatureRow, self), Rows(views.HallRow, self)

    def show_progress(self, progress: Progress) -> None:
        catalogue, picks = CATALOGUES.newest, list(progress.starters)
        places = {key: place for place, key in enumerate(picks, 1)}
        self._starters.show(
            views.creature_row(LeagueCreature.fresh(catalogue, key), place=places.get(key, 0))
            for key in progress.roster
        )
        self._hall.show(reversed([views.hall_row(*each) for each in enumerate(progress.hall, 1)]))
        tier = min(progress.tier, progress.open_tier)
        rules = sentences(*map(wording.filled, catalogue.tiers[tier:0:-1]))
        self.show(LobbyView(picks, len(catalogue.families), tier, progress.open_tier, rules))
