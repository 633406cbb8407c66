"""The pause, speed and stage of the replay that is playing."""

from dataclasses import dataclass, field

from PySide6.QtCore import Signal, Slot
from PySide6.QtQml import QmlElement

from clashapp.models.view_model import ViewModel

QML_IMPORT_NAME = "Clash.Shell"
QML_IMPORT_MAJOR_VERSION = 1

SPEEDS = (1.0, 2.0, 4.0, 0.5)


@dataclass(frozen=True, slots=True)
class Playback:
    playing: bool = False
    paused: bool = False
    speed: float = 1.0
    # The name of each stage, and the place among them of the one that is playing.
    stages: list[str] = field(default_factory=list)
    place: int = 0


@QmlElement
class ReplayPlayer(ViewModel):
    view: Playback
    restartRequested = Signal()
    seekRequested = Signal(int, arguments=["place"])

    def reach(self, stage: int) -> None:
        """A replay's stages count from 1."""
        self.update(place=max(0, min(stage, len(self.view.stages)) - 1))

    def pace(self) -> float:
        """How fast time runs in the open game. It is 0 while paused."""
        return 0 if self.view.paused else float(self.view.speed)

    def is_running(self) -> bool:
        return bool(self.view.playing and not self.view.paused)

    def pause(self) -> None:
        self.update(paused=self.view.playing)

    @Slot()
    def togglePause(self) -> None:
        self.update(paused=not self.view.paused)

    @Slot()
    def changeSpeed(self) -> None:
        self.update(speed=SPEEDS[(SPEEDS.index(self.view.speed) + 1) % len(SPEEDS)])
