"""A list model over frozen dataclasses."""

from collections.abc import Iterable
from dataclasses import fields
from typing import Any

from PySide6.QtCore import (
    Property,
    QAbstractListModel,
    QByteArray,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    Qt,
    Signal,
)
from PySide6.QtQml import QmlElement

from clashapp.text import reworded

QML_IMPORT_NAME = "Clash.Models"
QML_IMPORT_MAJOR_VERSION = 1

Index = QModelIndex | QPersistentModelIndex
ROOT = QModelIndex()


def camel_case(name: str) -> str:
    first, *rest = name.split("_")
    return first + "".join(map(str.title, rest))


@QmlElement
class Rows(QAbstractListModel):
    """Each field of the row type is a role: `max_hp` is `maxHp` in QML."""

    countChanged = Signal()
    count = Property(int, lambda self: len(self.rows), notify=countChanged)

    def __init__(self, row_type: Any, parent: QObject) -> None:
        super().__init__(parent)
        self.rows: list[Any] = []
        names = (field.name for field in fields(row_type))
        self._fields = dict(enumerate(names, Qt.ItemDataRole.UserRole))

    def roleNames(self) -> dict[int, QByteArray]:
        return {role: QByteArray(camel_case(name).encode()) for role, name in self._fields.items()}

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if index.isValid() and role in self._fields:
            return getattr(self.rows[index.row()], self._fields[role])
        return None

    def extend(self, rows: list[Any]) -> None:
        if rows:
            self.beginInsertRows(ROOT, len(self.rows), len(self.rows) + len(rows) - 1)
            self.rows += rows
            self.endInsertRows()
            self.countChanged.emit()

    def remove(self, start: int, stop: int) -> None:
        if start < stop:
            self.beginRemoveRows(ROOT, start, stop - 1)
            del self.rows[start:stop]
            self.endRemoveRows()
            self.countChanged.emit()

    def show(self, rows: Iterable[Any]) -> None:
        """Changes only what differs, so that items on screen keep their state and animations."""
        wanted = list(rows)
        self.remove(len(wanted), len(self.rows))
        for place, row in enumerate(wanted[: len(self.rows)]):
            if row != self.rows[place]:
                self.rows[place] = row
                self.dataChanged.emit(self.index(place), self.index(place))
        self.extend(wanted[len(self.rows) :])

    def reword(self) -> None:
        self.show(reworded(self.rows))
