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

    @Slot(result=list)
    def pages(self) -> list[dict[str, Any]]:
        """The milestones, and then a page for each game, with a section for each of its modes."""
        by_group: dict[str, list[dict[str, Any]]] = {}
        for row in games.achievements().values():
            by_group.setdefault(row.group, []).append(card_of(row, self._keeper.career))

        def page(title: str, groups: dict[str, str]) -> dict[str, Any]:
            filled = (group for group in groups if group in by_group)
            sections = [{"title": groups[group], "cards": by_group[group]} for group in filled]
            return {"title": title, "sections": sections}

        pages = [page(tr("Career"), {milestones.GROUP: tr("Across all games")})]
        for game in games.main_games():
            titles = {key: GAMES[key].title for key in (game, *GAMES[game].modes)}
            pages.append(page(frontend_of(game).schemes[0].title, titles))
        return [each for each in pages if each["sections"]]
