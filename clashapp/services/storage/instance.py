"""One app a profile: a second start hands its request to the first."""

import json
import sys
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import cast

from PySide6.QtCore import QDeadlineTimer, QLockFile, QObject, Signal, Slot
from PySide6.QtNetwork import QLocalServer, QLocalSocket

PATIENCE_MS, STALE_MS = 8000, 2000
# In characters, and more than any link may have. JSON writes one in up to twelve bytes.
LONGEST_REQUEST = 5000
LONGEST_LINE_BYTES = 16 * LONGEST_REQUEST
ANY_PROCESS = -1


class ProfileBusy(Exception):
    """Another app holds the profile and does not answer."""


def lock_of(folder: Path) -> QLockFile:
    lock = QLockFile(str(folder / "app.lock"))
    # A live app also holds the system's lock on the file, so Qt never takes it as stale.
    # The short time frees a killed app's lock even when its process id is still in use.
    lock.setStaleLockTime(STALE_MS)
    return lock


class Instance(QObject):
    # The game, link or replay, and the seed or None.
    requested = Signal(str, object)

    def __init__(self, folder: Path) -> None:
        super().__init__()
        # A folder that cannot be made is reported by the first save.
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
        self._name = "clash-arcade-" + sha256(bytes(folder.resolve())).hexdigest()[:16]
        self._lock = lock_of(folder)
        self._server = QLocalServer(self)
        self._server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        self._server.newConnection.connect(self._accept)

    def claim(self, request: str, seed: int | None = None) -> bool:
        """True if this app now runs the profile; False if another does, and got the request."""
        deadline = QDeadlineTimer(PATIENCE_MS)
        while not self._lock.tryLock(100):
            if self._hand_over(json.dumps([request[:LONGEST_REQUEST], seed])):
                return False
            if self._lock.error() is not QLockFile.LockError.LockFailedError:
                break  # A read-only profile cannot be locked, and has nothing to overwrite.
            if deadline.hasExpired():
                raise ProfileBusy
        QLocalServer.removeServer(self._name)
        self._server.listen(self._name)
        return True

    def release(self) -> None:
        self._server.close()
        self._lock.unlock()

    def _hand_over(self, request: str) -> bool:
        socket = QLocalSocket()
        socket.connectToServer(self._name)
        if not socket.waitForConnected(PATIENCE_MS):
            return False
        if sys.platform == "win32":
            from ctypes import windll

            # Only the program that the player has just started may bring a window to the front.
            windll.user32.AllowSetForegroundWindow(ANY_PROCESS)
        socket.write(request.encode() + b"\n")
        return socket.waitForBytesWritten(PATIENCE_MS)

    @Slot()
    def _accept(self) -> None:
        socket = self._server.nextPendingConnection()
        socket.setReadBufferSize(LONGEST_LINE_BYTES)
        socket.readyRead.connect(self._read)

    @Slot()
    def _read(self) -> None:
        socket = cast(QLocalSocket, self.sender())
        if socket.canReadLine():
            socket.deleteLater()
            with suppress(ValueError):  # Another version of the app may use another format.
                self.requested.emit(*json.loads(socket.readLine().toStdString()))
