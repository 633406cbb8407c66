"""A property that holds another model."""

from operator import attrgetter

from PySide6.QtCore import Property, QObject


def child(kind: type[QObject] | str, attribute: str) -> Property:
    """A constant property for a child. Its type is QObject, the most exact that Qt returns.

    scripts/lint_qml.py takes the exact type from `doc`. A type that is not imported yet is named.
    """
    name = kind if isinstance(kind, str) else kind.__name__
    return Property(QObject, attrgetter(attribute), constant=True, doc=name)
