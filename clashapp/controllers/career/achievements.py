"""The achievements, as the screen lists them."""

from datetime import datetime
from typing import Any

from PySide6.QtCore import QObject, Slot
from PySide6.QtQml import QmlElement

from clashapp import games
from clashapp.controllers.career.keeper import CareerKeeper
from clashapp.games import GAMES
from clashapp.rules.career import milestones
from clashapp.rules.career.achievement import Achievement
from clashapp.rules.career.progress import Career
from clashapp.text import date, tr

QML_IMPORT_NAME = "Clash.Shell"
QML_IMPORT_MAJOR_VERSION = 1


def card_of(row: Achievement, career: Career) -> dict[str, Any]:
    """What an `AchievementCard` shows."""
    earned = career.earned.get(row.id)
    return {
        "id": row.id,
        "group": row.group,
        "name": tr(row.name),
        "text": tr(row.text, goal=row.goal),
        "earned": earned is not None,
        "when": tr("Earned on {day}", day=_day_of(earned)) if earned else "",
        "progress": career.progress_of(row),
        "goal": row.goal,
        "unlocks": "",
    }


def _day_of(time: str) -> str:
    return date(datetime.fromisoformat(time).astimezone().date().isoformat())


@QmlElement
class Achievements(QObject):
    """No game's rules are loaded until the dialog asks."""

    def __init__(self, keeper: CareerKeeper, parent: QObject) -> None:
        super().__init__(parent)
        self._keeper = keeper

    @Slot(result=list)
    def pages(self) -> list[dict[str, Any]]:
        """The milestones, and then a page for each game, with a section for each of its modes."""
        cards = [card_of(row, self._keeper.career) for row in games.achievements().values()]

        def page(title: str, sections: dict[str, str]) -> dict[str, Any]:
            listed = [
                (name, [c for c in cards if c["group"] == key]) for key, name in sections.items()
            ]
            return {
                "title": title,
                "sections": [{"title": name, "cards": own} for name, own in listed if own],
            }

        pages = [page(tr("Career"), {milestones.GROUP: tr("Across all games")})]
        for game in map(GAMES.__getitem__, games.main_games()):
            titles = {key: GAMES[key].title for key in (game.id, *game.modes)}
            pages.append(page(game.id.title(), titles))
        return [each for each in pages if each["sections"]]
