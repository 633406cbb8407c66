"""A property that holds another model."""

from operator import attrgetter

from PySide6.QtCore import Property, QObject


def child(kind: type[QObject], attribute: str) -> Property:
    """Declared as a QObject, as `QObject.property` cannot hand Python a more exact type.

    scripts/lint_qml.py takes the exact type from `doc`.
    """
    return Property(QObject, attrgetter(attribute), constant=True, doc=kind.__name__)
