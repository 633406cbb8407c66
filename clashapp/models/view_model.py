"""A QObject whose properties are the fields of one frozen dataclass."""

from dataclasses import fields, replace
from inspect import get_annotations
from operator import attrgetter
from typing import Any, ClassVar, get_origin, is_typeddict

from PySide6.QtCore import Property, QObject, Signal
from PySide6.QtQml import QmlElement

from clashapp.models.rows import camel_case
from clashapp.text import reworded

QML_IMPORT_NAME = "Clash.Models"
QML_IMPORT_MAJOR_VERSION = 1

# Qt would hand QML a plain dict as an opaque object.
QT_TYPES: dict[type, Any] = {kind: kind for kind in (str, int, float, bool, list)} | {
    dict: "QVariantMap"
}


@QmlElement
class ViewModel(QObject):
    """A subclass annotates `view` with a dataclass, and gets a property for each plain field.

    `max_hp` is `maxHp` in QML. An amount is declared a float, as a QML int ends at 2.1 billion.
    """

    view: Any
    changed: ClassVar[Signal]

    def __init_subclass__(cls) -> None:
        # Each subclass needs a signal of its own, as PySide ignores an inherited notify signal.
        cls.changed = vars(cls).get("changed") or Signal()
        for field in fields(get_annotations(cls)["view"]):
            kind: Any = dict if is_typeddict(field.type) else get_origin(field.type) or field.type
            if kind in QT_TYPES:
                read = attrgetter(f"view.{field.name}")
                setattr(
                    cls, camel_case(field.name), Property(QT_TYPES[kind], read, notify=cls.changed)
                )

    def __init__(self, parent: QObject | None, view: Any = None) -> None:
        super().__init__(parent)
        self.view = view or get_annotations(type(self))["view"]()

    def show(self, view: Any) -> None:
        if view != self.view:
            self.view = view
            self.changed.emit()

    def update(self, **changes: Any) -> None:
        self.show(replace(self.view, **changes))

    def reword(self) -> None:
        self.show(reworded(self.view))
