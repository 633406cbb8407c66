"""Everything that the player has met, as the screen lists it."""

from collections.abc import Iterator
from functools import cache

from PySide6.QtCore import QObject, Slot
from PySide6.QtQml import QmlElement

from clashapp import games
from clashapp.controllers.career.compendium_pages import Knowledge, family_of, page_of
from clashapp.controllers.career.keeper import CareerKeeper
from clashapp.controllers.career.subjects import tables_of
from clashapp.controllers.frontend import frontend_of
from clashapp.controllers.shelves.menu import ShelfMenu
from clashapp.rules.career.journal import subjects
from clashapp.services.storage.history import Usage
from clashapp.services.storage.profile import Profile

QML_IMPORT_NAME = "Clash.Shell"
QML_IMPORT_MAJOR_VERSION = 1


@QmlElement
class CompendiumMenu(ShelfMenu):
    """It has a page for each game."""

    def __init__(self, profile: Profile, keeper: CareerKeeper, parent: QObject) -> None:
        super().__init__({}, parent)
        self._profile, self._keeper = profile, keeper
        # By game: how many records the history had of it, and what they add up to.
        self._usages: dict[str, tuple[int, dict[str, Usage]]] = {}
        keeper.changed.connect(self._follow_career)

    @Slot()
    def browse(self) -> None:
        """Opens it where it was left."""
        self._pages = {game: page for game in games.main_games() if (page := page_of(game))}
        self.refresh(self._knowledge())
        self.open(self.view.name or next(iter(self._pages), ""))
        self._keeper.games.catch_up()

    @Slot()
    def _follow_career(self) -> None:
        if self._is_open:
            self.refresh(self._knowledge())

    def _knowledge(self) -> Knowledge:
        career = self._keeper.career
        met = {*career.met, *self._met_in_saves()}
        return Knowledge(
            career, met, career.locked(games.achievements().values()), cache(self._usage)
        )

    def _usage(self, game: str) -> dict[str, Usage]:
        """Adding up a long history takes a moment, so it is done again only once that has grown."""
        family = family_of(game)
        count = self._keeper.games.read(lambda history: history.count(family))
        if game not in self._usages or self._usages[game][0] != count:
            self._usages[game] = (
                count,
                self._keeper.games.read(lambda history: history.usage(family)),
            )
        return self._usages[game][1]

    def _met_in_saves(self) -> Iterator[str]:
        for game in games.GAMES:
            for kind, table in tables_of(game).items():
                if table.met_in:
                    progress = self._profile.save(frontend_of(game).save).progress
                    yield from subjects(game, kind, table.met_in(progress))
