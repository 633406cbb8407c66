"""How to find a row's art, sound and text: in the compiled resources, and by asking QML."""

from functools import cache

import pytest
from PySide6.QtCore import QFile
from PySide6.QtQml import QJSValue, QQmlComponent, QQmlEngine


def each(name, rows):
    return pytest.mark.parametrize(name, list(rows), ids=lambda row: row.id)


def rows_of(catalogues, table):
    """A table's rows in every version, each once."""
    tables = (getattr(catalogue, table) for catalogue in catalogues.values())
    rows = (row for held in tables for row in (held.values() if isinstance(held, dict) else held))
    return list({id(row): row for row in rows}.values())


@cache
def qml_value(imported, expression, declared=""):
    """`imported` is a folder or a script under qml/. A script's exports are `Script.NAME`."""
    engine, alias = QQmlEngine(), " as Script" * imported.endswith(".mjs")
    engine.addImportPath("qrc:/qml")
    body = f"{declared}\nproperty var value: {expression}"
    source = f'import QtQml\nimport "qrc:/qml/{imported}"{alias}\nQtObject {{\n{body}\n}}'
    (component := QQmlComponent(engine)).setData(source.encode(), "qrc:/qml/Probe.qml")
    probe = component.create()
    assert probe, component.errorString()
    value = probe.property("value")
    return value.toVariant() if isinstance(value, QJSValue) else value


def has_figure(game, name):
    return QFile.exists(f":/meshes/{game}/{name}/hinges.json")


def has_sound(name):
    return QFile.exists(f":/sounds/{name}-0.wav")


def is_whole(*texts):
    return all(text.strip() and "{" not in text for text in texts)
