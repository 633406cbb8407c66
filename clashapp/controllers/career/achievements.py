"""The achievements, as the screen lists them."""

from datetime import datetime
from typing import Any

from PySide6.QtCore import QObject, Slot
from PySide6.QtQml import QmlElement

from clashapp import games
from clashapp.controllers.career.keeper import CareerKeeper
from clashapp.controllers.career.subjects import subject_of
from clashapp.controllers.frontend import frontend_of
from clashapp.games import GAMES
from clashapp.rules.career import milestones
from clashapp.rules.career.achievement import Achievement
from clashapp.rules.career.progress import Career
from clashapp.text import date, listed, tr

QML_IMPORT_NAME = "Clash.Shell"
QML_IMPORT_MAJOR_VERSION = 1

MOST_FEATURED = 3


def card_of(row: Achievement, career: Career) -> dict[str, Any]:
    """What an `AchievementCard` shows."""
    earned, names = career.earned.get(row.id), [subject_of(key)["name"] for key in row.unlocks]
    return {
        "id": row.id,
        "group": row.group,
        "name": tr(row.name),
        "text": tr(row.text, goal=row.goal, **row.limits),
        "earned": earned is not None,
        "when": tr("Earned on {day}", day=_day_of(earned)) if earned else "",
        "progress": career.progress_of(row),
        "goal": row.goal,
        "unlocks": tr("It unlocks {things}.", things=listed(names)) if names else "",
    }


def _day_of(time: str) -> str:
    return date(datetime.fromisoformat(time).astimezone().date().isoformat())


@QmlElement
class Achievements(QObject):
    """No game's rules are loaded until the dialog asks."""

    def __init__(self, keeper: CareerKeeper, parent: QObject) -> None:
        super().__init__(parent)
        self._keeper = keeper

    @Slot(result="QVariantMap")
    def overview(self) -> dict[str, Any]:
        """How many are earned, and the pages: the career's, and then one for each game."""
        career, rows = self._keeper.career, list(games.achievements().values())
        earned = [row for row in rows if row.id in career.earned]
        begun = [row for row in rows if 0 < career.progress_of(row) < row.goal]
        earned.sort(key=lambda row: career.earned[row.id], reverse=True)
        begun.sort(key=lambda row: career.progress_of(row) / row.goal, reverse=True)

        def of(group: str) -> list[Achievement]:
            return [row for row in rows if row.group == group]

        def page(title: str, sections: dict[str, list[Achievement]]) -> dict[str, Any]:
            cards = {
                name: [card_of(row, career) for row in each] for name, each in sections.items()
            }
            filled = [{"title": name, "cards": each} for name, each in cards.items() if each]
            return {"title": title, "sections": filled}

        featured = earned[:MOST_FEATURED] + begun[:MOST_FEATURED]
        first = {
            tr("Latest", "achievements earned"): earned[:MOST_FEATURED],
            tr("Within reach"): begun[:MOST_FEATURED],
            tr("Across all games"): [row for row in of(milestones.GROUP) if row not in featured],
        }
        pages = [page(tr("Career"), first)]
        for game in games.main_games():
            modes = {GAMES[key].title: of(key) for key in (game, *GAMES[game].modes)}
            pages.append(page(tr(frontend_of(game).schemes[0].title), modes))
        return {
            "earned": len(earned),
            "total": len(rows),
            "pages": [p for p in pages if p["sections"]],
        }
