"""A QObject whose properties are the fields of one frozen dataclass."""

from dataclasses import replace
from operator import attrgetter
from typing import Any, ClassVar

from PySide6.QtCore import Property, QObject, Signal
from PySide6.QtQml import QmlElement

from clashapp.text import reworded

QML_IMPORT_NAME = "Clash.Models"
QML_IMPORT_MAJOR_VERSION = 1

# Qt would hand QML a plain dict as an opaque object.
QT_TYPES: dict[type, Any] = {dict: "QVariantMap"}


@QmlElement
class ViewModel(QObject):
    # Each subclass declares its own, as PySide ignores an inherited notify signal.
    changed: ClassVar[Signal]

    def __init__(self, view: Any, parent: QObject | None) -> None:
        super().__init__(parent)
        self.view = view

    def show(self, view: Any) -> None:
        if view != self.view:
            self.view = view
            self.changed.emit()

    def update(self, **changes: Any) -> None:
        self.show(replace(self.view, **changes))

    def reword(self) -> None:
        self.show(reworded(self.view))


def shown(kind: type, field: str, changed: Signal) -> Property:
    """A property for a field of the view. Use float for amounts: a QML int ends at 2.1 billion."""
    return Property(QT_TYPES.get(kind, kind), attrgetter(f"view.{field}"), notify=changed)
