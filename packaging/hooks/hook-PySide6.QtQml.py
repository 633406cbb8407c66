"""Replaces PyInstaller's hook, which takes every QML module, and so all of Qt."""

from pathlib import PurePath

from PyInstaller.utils.hooks.qt import add_qt6_dependencies, pyside6_library_info

MODULES = {
    *("QtCore", "QtQml", "QtQml/Models", "QtQml/WorkerScript", "Qt/labs/folderlistmodel"),
    *("QtQuick", "QtQuick/Effects", "QtQuick/Layouts", "QtQuick/Templates", "QtQuick/Window"),
    *("QtQuick3D", "QtQuick3D/Particles3D"),
    # The file dialog, where the system has none of its own.
    *("QtQuick/Dialogs", "QtQuick/Dialogs/quickimpl", "QtQuick/Shapes", "QtQuick/Controls"),
    *("QtQuick/Controls/impl", "QtQuick/Controls/Basic", "QtQuick/Controls/Basic/impl"),
}


def _wanted(files: list[tuple[str, str]]) -> list[tuple[str, str]]:
    return [file for file in files if PurePath(file[1]).as_posix().partition("/qml/")[2] in MODULES]


hiddenimports, binaries, datas = add_qt6_dependencies(__file__)
qml_binaries, qml_datas = pyside6_library_info.collect_qtqml_files()
binaries = [file for file in binaries if "qmltooling" not in file[1]] + _wanted(qml_binaries)
datas += _wanted(qml_datas)
