"""The QML engine, with the app's picture providers and its language."""

from functools import cache
from pathlib import Path

from PySide6.QtCore import QObject, QResource, QUrl, Slot
from PySide6.QtQml import QQmlApplicationEngine, QQmlComponent, QQmlError
from PySide6.QtQuick import QQuickWindow

from clashapp.options import CannotRun
from clashapp.services import errors, graphics, joints  # noqa: F401 (joints registers a QML type)
from clashapp.services.art import GlowProvider, PartProvider
from clashapp.services.language import QtLanguage

RESOURCES = Path(__file__).parent.with_name("resources.rcc")
SYNCHRONOUS = QQmlComponent.CompilationMode.PreferSynchronous
ASYNCHRONOUS = QQmlComponent.CompilationMode.Asynchronous
WINDOW, LAUNCHER = "Main.qml", "launcher/Launcher.qml"


@cache
def load_resources() -> None:
    """Once only, as each further registration would slow every lookup of a resource."""
    if not QResource.registerResource(str(RESOURCES)):
        raise CannotRun(f"{RESOURCES} is missing. Run scripts/play, or install again.")


class QmlEngine(QQmlApplicationEngine):
    def __init__(self, language: str) -> None:
        load_resources()
        graphics.configure()
        super().__init__()
        self._compiled: dict[str, QQmlComponent] = {}
        self.language = QtLanguage(language)
        self.language.install()
        self.setUiLanguage(language)
        self.warnings.connect(self._log_warnings)
        self.addImportPath("qrc:/qml")
        self.addImageProvider("part", PartProvider())
        self.addImageProvider("glow", GlowProvider())

    def compile(self, file: str, in_background: bool = False) -> QQmlComponent:
        """Keeps a file, and all that it names, ready for use. It lets go of the GIL meanwhile."""
        if file not in self._compiled:
            mode = ASYNCHRONOUS if in_background else SYNCHRONOUS
            self._compiled[file] = QQmlComponent(self, QUrl(f"qrc:/qml/{file}"), mode, self)
        return self._compiled[file]

    def load_window(self, shell: QObject) -> QQuickWindow | None:
        self.setInitialProperties({"shell": shell})
        self.load(f"qrc:/qml/{WINDOW}")
        return next((root for root in self.rootObjects() if isinstance(root, QQuickWindow)), None)

    def use_language(self, code: str) -> None:
        if code == self.language.code:
            return
        self.language.remove()
        self.language = QtLanguage(code)
        self.language.install()
        self.setUiLanguage(code)
        self.retranslate()

    @Slot("QList<QQmlError>")
    def _log_warnings(self, warnings: list[QQmlError]) -> None:
        errors.log("\n".join(warning.toString() for warning in warnings))
