"""The system's default audio output, as a set of channels that play at once."""

from typing import Protocol

from PySide6.QtCore import QObject, QTimer, Signal, Slot

from clashapp.services.sound.samples import RATE, Samples

# Each effect fits whole, so that no slow frame can break one up.
MOST_QUEUED = 3 * RATE
CHECK_MS = 1500


class Channel(Protocol):
    """Plays the stereo that it is given, one thing after another. Amounts are in frames."""

    @property
    def room(self) -> int: ...

    @property
    def queued(self) -> int: ...

    def set_gain(self, gain: float) -> None:
        """It applies at once, also to what is queued."""

    def play(self, samples: Samples) -> None: ...

    def pause(self) -> None:
        """Pauses until the next `play`, and lets the output sleep."""


class Output(QObject):
    """It opens again by itself when its stream has died. It has no channels while it cannot."""

    # The old channels are gone, and `channels` has the new ones.
    changed = Signal()

    def __init__(self, channel_count: int, parent: QObject) -> None:
        super().__init__(parent)
        self.channels: list[Channel] = []
        self._channel_count = channel_count
        self._checking = QTimer(self, interval=CHECK_MS)
        self._checking.timeout.connect(self._check)

    def start(self) -> None:
        raise NotImplementedError

    def close(self) -> None:
        self._checking.stop()

    def _needs_opening(self) -> bool:
        raise NotImplementedError

    def _open(self) -> None:
        raise NotImplementedError

    @Slot()
    def _check(self) -> None:
        if self._needs_opening():
            self._open()
