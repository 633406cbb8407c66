"""What the player must hear about the profile's files."""

from enum import Enum, auto

from PySide6.QtCore import QObject, Signal

from clashapp.rules.names import tidy_name
from clashapp.rules.salvage import Change, Repair
from clashapp.services import errors
from clashapp.text import sentences, tr

MOST_REPAIRS_TOLD = 5


class Obstacle(Enum):
    """Why a save is left alone: it may hold real progress that this app cannot read."""

    TOO_NEW = auto()
    UNREADABLE = auto()
    IMMOVABLE = auto()


class SaveReports(QObject):
    """A notice is shown once. A warning lasts until its cause is gone."""

    # A str signal would strip the text of its source, and so of its next language.
    noticed = Signal(object)
    warningsChanged = Signal()

    def __init__(self, parent: QObject | None) -> None:
        super().__init__(parent)
        self.warnings: dict[str, str] = {}

    def warn(self, name: str, text: str) -> None:
        if self.warnings.get(name, "") != text:
            self.warnings[name] = text
            if text:
                errors.log(text)
            self.warningsChanged.emit()


def unsaved_text() -> str:
    return tr("Progress is not being saved: the disk is full or the profile folder is read-only.")


def obstacle_text(title: str, obstacle: Obstacle) -> str:
    match obstacle:
        case Obstacle.TOO_NEW:
            return tr("The {game} save comes from a newer version of Clash Arcade.", game=title)
        case Obstacle.UNREADABLE:
            return tr("The {game} save cannot be read.", game=title)
        case Obstacle.IMMOVABLE:
            return tr("The {game} save is damaged and cannot be moved.", game=title)


def damage_text(title: str, kept_as: str, had_backup: bool) -> str:
    loaded, afresh = (
        tr("The last good copy was loaded."),
        tr("There was no good backup, so it starts over."),
    )
    return sentences(
        tr("The {game} save was damaged.", game=title),
        loaded if had_backup else afresh,
        tr("The damaged file is kept as {file}.", file=kept_as),
    )


def repairs_text(title: str, repairs: list[Repair]) -> str:
    if all(repair.change is Change.RETURNED for repair in repairs):
        lines = [tr("More of the {game} save has been recovered.", game=title)]
    else:
        lines = [tr("Part of the {game} save could not be used. The rest is kept.", game=title)]
    # What became of the run comes first, as it must never be among those left untold.
    ordered = sorted(repairs, key=lambda repair: bool(repair.subject))
    lines += map(_repair_text, ordered[:MOST_REPAIRS_TOLD])
    if (more := len(repairs) - MOST_REPAIRS_TOLD) > 0:
        lines.append(tr("There were {n} more changes.", "", more))
    return sentences(*lines)


def _repair_text(repair: Repair) -> str:
    name = tidy_name(repair.subject[:30])
    match repair.change:
        case Change.SET_ASIDE:
            return tr("“{name}” is set aside in the file.", name=name)
        case Change.LOWERED:
            return tr("“{name}” is lowered to {amount}.", name=name, amount=repair.amount)
        case Change.TAKEN_FROM_BACKUP:
            return tr("“{name}” is taken from the backup.", name=name)
        case Change.RESET:
            return tr("“{name}” starts afresh.", name=name)
        case Change.RETURNED:
            return tr("“{name}” is back.", name=name)
        case Change.RUN_REPAIRED:
            return tr("Your run was repaired, and goes on.")
        case Change.RUN_ENDED:
            return tr("Your run could not go on, and was ended.")
