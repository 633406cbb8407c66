"""Gamepads through SDL, which knows the layout of most. They may come and go at any time."""

from concurrent.futures import Future
from dataclasses import dataclass, field
from itertools import count
from math import hypot
from typing import Any

from PySide6.QtCore import QObject, Qt, QTimer, Signal, Slot

from clashapp.services.sdl import load_sdl
from clashapp.services.worker import Worker

PLAYING_POLL_MS, WAITING_POLL_MS = 8, 400
# In the order of SDL_GameControllerButton, with an Xbox pad's names.
BUTTONS = (
    *("A", "B", "X", "Y", "Back", "Guide", "Start", "LS", "RS", "LB", "RB"),
    *("Up", "Down", "Left", "Right"),
)
# SDL's axes are those of the left stick, of the right one, and the triggers.
AXIS_COUNT = 6
# An axis counts as pressed above the first value, and as released below the second.
TILTED, RELEASED = 18_000, 11_000
# How far a stick must lean toward a direction to press it, and to hold it: sin 30° and sin 22°.
SECTOR_ENTERED, SECTOR_LEFT = 0.5, 0.375


@dataclass(slots=True)
class _Pad:
    handle: Any
    number: int
    buttons: set[str] = field(default_factory=set)
    tilted: set[str] = field(default_factory=set)
    axes: list[int] = field(default_factory=lambda: [0] * AXIS_COUNT)

    @property
    def held(self) -> set[str]:
        return self.buttons | self.tilted

    def tilts(self) -> set[str]:
        """The stick's dead zone is round, and beyond it each of eight directions has a sector."""
        x, y, *_, left, right = self.axes
        tilt, was_tilted = hypot(x, y), not self.tilted <= {"LT", "RT"}
        ways = {"Left": -x, "Right": x, "Up": -y, "Down": y}
        stick = {
            way
            for way, share in ways.items()
            if tilt > (RELEASED if was_tilted else TILTED)
            and share > tilt * (SECTOR_LEFT if way in self.tilted else SECTOR_ENTERED)
        }
        pulls = {"LT": left, "RT": right}.items()
        return stick | {t for t, pull in pulls if pull > (RELEASED if t in self.tilted else TILTED)}


class Gamepads(QObject):
    """Pads are numbered from 0, and a new one takes the lowest number that is free."""

    changed = Signal(int, str, bool)
    plugged = Signal(int, bool)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._sdl: Any = None
        self._started = False
        self._pads: dict[int, _Pad] = {}
        # The import searches the system for libraries, which would stall several frames.
        self._loading = Worker(self)
        self._timer = QTimer(self, interval=WAITING_POLL_MS, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self.poll)
        self._focused = True

    @property
    def ready(self) -> bool:
        return self._started

    def start(self) -> None:
        self._loading.run(load_sdl, self._adopt)
        self._timer.start()

    def set_focused(self, focused: bool) -> None:
        """Buttons count only while the window has the focus."""
        if focused:
            self.poll()  # Drops what was pressed for another window.
        self._focused = focused
        for pad in self._pads.values():
            self._set(pad, set(), set())
        self._set_poll_rate()

    def close(self) -> None:
        self._loading.close()
        self._timer.stop()
        if self._started:
            self._sdl.SDL_QuitSubSystem(self._sdl.SDL_INIT_GAMECONTROLLER)
        self._sdl, self._started, self._pads = None, False, {}

    def _adopt(self, loaded: Future[Any]) -> None:
        self._sdl = loaded.result()

    @Slot()
    def poll(self) -> None:
        if not (sdl := self._sdl):
            return
        if not self._started:
            if sdl.SDL_InitSubSystem(sdl.SDL_INIT_GAMECONTROLLER) < 0:
                self.close()
                return
            self._started = True
        event = sdl.SDL_Event()
        while self._started and sdl.SDL_PollEvent(event):
            self._take(event)

    def _take(self, event: Any) -> None:
        sdl, pad = self._sdl, self._pads.get(event.cdevice.which)
        if event.type == sdl.SDL_CONTROLLERDEVICEADDED:
            self._plug(event.cdevice.which)
        elif pad and event.type == sdl.SDL_CONTROLLERDEVICEREMOVED:
            self._set(pad, set(), set())
            sdl.SDL_GameControllerClose(self._pads.pop(event.cdevice.which).handle)
            self._set_poll_rate()
            self.plugged.emit(pad.number, False)
        elif not pad or not self._focused:
            return
        elif event.type in (sdl.SDL_CONTROLLERBUTTONDOWN, sdl.SDL_CONTROLLERBUTTONUP):
            button = set(BUTTONS[event.cbutton.button :][:1])
            self._set(
                pad,
                pad.buttons | button if event.cbutton.state else pad.buttons - button,
                pad.tilted,
            )
        elif event.type == sdl.SDL_CONTROLLERAXISMOTION and event.caxis.axis < AXIS_COUNT:
            # Each axis has an event of its own, and a stick's two are judged together.
            read = self._sdl.SDL_GameControllerGetAxis
            pad.axes = [read(pad.handle, axis) for axis in range(AXIS_COUNT)]
            self._set(pad, pad.buttons, pad.tilts())

    def _plug(self, device: int) -> None:
        instance = self._sdl.SDL_JoystickGetDeviceInstanceID(device)
        if instance not in self._pads and (handle := self._sdl.SDL_GameControllerOpen(device)):
            taken = {pad.number for pad in self._pads.values()}
            pad = self._pads[instance] = _Pad(handle, next(n for n in count() if n not in taken))
            self._set_poll_rate()
            self.plugged.emit(pad.number, True)

    def _set(self, pad: _Pad, buttons: set[str], tilted: set[str]) -> None:
        before, pad.buttons, pad.tilted = pad.held, buttons, tilted
        for button in sorted(before ^ pad.held, key=pad.held.__contains__):
            self.changed.emit(pad.number, button, button in pad.held)

    def _set_poll_rate(self) -> None:
        playing = self._pads and self._focused
        self._timer.setInterval(PLAYING_POLL_MS if playing else WAITING_POLL_MS)
