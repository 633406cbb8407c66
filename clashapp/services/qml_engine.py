"""The QML engine, with the app's picture providers and its language."""

from PySide6.QtCore import QObject, Slot
from PySide6.QtQml import QQmlApplicationEngine, QQmlError
from PySide6.QtQuick import QQuickWindow

from clashapp.services import errors, joints  # noqa: F401 (joints registers a QML type)
from clashapp.services.art import GlowProvider, PartProvider
from clashapp.services.language import QtLanguage


class QmlEngine(QQmlApplicationEngine):
    def __init__(self, language: str, parent: QObject) -> None:
        super().__init__(parent)
        self.language = QtLanguage(language)
        self.language.install()
        self.setUiLanguage(language)
        self.warnings.connect(self._log_warnings)
        self.addImportPath("qrc:/qml")
        self.addImageProvider("part", PartProvider())
        self.addImageProvider("glow", GlowProvider())

    def load_window(self, shell: QObject) -> QQuickWindow | None:
        self.setInitialProperties({"shell": shell})
        self.load("qrc:/qml/Main.qml")
        return next((root for root in self.rootObjects() if isinstance(root, QQuickWindow)), None)

    def use_language(self, code: str) -> None:
        self.language.remove()
        self.language = QtLanguage(code)
        self.language.install()
        self.setUiLanguage(code)
        self.retranslate()

    @Slot("QList<QQmlError>")
    def _log_warnings(self, warnings: list[QQmlError]) -> None:
        errors.log("\n".join(warning.toString() for warning in warnings))
