"""The ways in which the operating system hands a link to a running app."""

import sys

from PySide6.QtCore import QEvent, QObject, QUrl, Signal, Slot
from PySide6.QtGui import QDesktopServices, QFileOpenEvent, QGuiApplication

from clashapp.rules.links import SCHEME


class LinkReceiver(QObject):
    """Linux and Windows start a second app instead, which `Instance` deals with."""

    received = Signal(str)

    def listen(self) -> None:
        app = QGuiApplication.instance()
        # For Android. PySide's stubs ask for bytes, but it takes only text.
        QDesktopServices.setUrlHandler(SCHEME, self, "receive")  # type: ignore[arg-type]
        if app and sys.platform == "darwin":  # A filter slows every event, so only macOS gets it.
            app.installEventFilter(self)

    def close(self) -> None:
        QDesktopServices.unsetUrlHandler(SCHEME)

    @Slot(QUrl)
    def receive(self, url: QUrl) -> None:
        """Android calls this on its own thread. The signal takes the link over to Qt's."""
        self.received.emit(url.toString())

    def eventFilter(self, _watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self.receive(event.url())
        return False
