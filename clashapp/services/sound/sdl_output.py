"""Sound through SDL, on Linux.

When the sound server goes, Qt 6.12 looks for it once more, three seconds later. If that fails it
never reconnects, and aborts on the next stream that is opened. SDL can always start again.

The channels are mixed ahead into SDL's queue, and mixed anew after any change, so no Python runs on
the audio thread.
"""

import os
from concurrent.futures import Future
from ctypes import POINTER, c_uint8, cast, create_string_buffer
from math import ceil, sqrt
from typing import Any

from PySide6.QtCore import QObject, QTimer, Slot

from clashapp.services.sdl import load_sdl
from clashapp.services.sound.output import MOST_QUEUED, Output
from clashapp.services.sound.samples import RATE, Samples
from clashapp.services.worker import Worker

FRAME_BYTES, BUFFER_FRAMES = 4, 1024
# ALSA is left out, as SDL would seize the sound card while its server restarts.
DRIVERS = b"pulseaudio,pipewire"
FULL_VOLUME = 128


class SdlChannel:
    def __init__(self, output: "SdlOutput") -> None:
        self._output = output
        self.waiting = bytearray()
        # How many of those bytes are in the device's queue.
        self.mixed = 0
        self.gain, self.is_paused = 1.0, True

    @property
    def room(self) -> int:
        return MOST_QUEUED - self.queued

    @property
    def queued(self) -> int:
        self._output.drop_played()
        return len(self.waiting) // FRAME_BYTES

    def set_gain(self, gain: float) -> None:
        if gain != self.gain and self.waiting:
            self._output.mix_soon()
        self.gain = gain

    def play(self, samples: Samples) -> None:
        is_urgent = self.is_paused or not self.queued
        self.waiting += samples
        self.is_paused = False
        if is_urgent:
            self._output.mix()
        elif samples:
            self._output.mix_soon()

    def pause(self) -> None:
        if not self.is_paused:
            self.is_paused = True
            self._output.mix_soon()


class SdlOutput(Output):
    def __init__(self, channel_count: int, parent: QObject) -> None:
        super().__init__(channel_count, parent)
        self._sdl: Any = None
        self._loading = Worker(self)
        self._own: list[SdlChannel] = []
        # The device is 0 while every channel is paused, so that the sound card can sleep.
        self._device = self._queued_bytes = 0
        self._is_connected = self._has_failed = False
        self._mixing = QTimer(self, singleShot=True, interval=0)
        self._mixing.timeout.connect(self.mix)

    def start(self) -> None:
        # Without a server, PipeWire's library would log each of the tries to reach one.
        os.environ.setdefault("PIPEWIRE_DEBUG", "0")
        self._loading.run(load_sdl, self._adopt)

    def close(self) -> None:
        self._loading.close()
        super().close()
        self._disconnect()

    def drop_played(self) -> None:
        if self._device:
            left = self._sdl.SDL_GetQueuedAudioSize(self._device)
            played, self._queued_bytes = self._queued_bytes - left, left
            for channel in self._own:
                del channel.waiting[: min(played, channel.mixed)]
                channel.mixed = max(0, channel.mixed - played)

    def mix_soon(self) -> None:
        self._mixing.start()

    @Slot()
    def mix(self) -> None:
        self._mixing.stop()
        active = [channel for channel in self._own if not channel.is_paused]
        if not active:
            self._close_device()
        elif self._device or self._open_device():
            self._sdl.SDL_LockAudioDevice(self._device)
            try:
                self._requeue(active)
            finally:
                self._sdl.SDL_UnlockAudioDevice(self._device)

    def _requeue(self, active: list[SdlChannel]) -> None:
        self.drop_played()
        self._queued_bytes = max(len(channel.waiting) for channel in active)
        mixed = create_string_buffer(self._queued_bytes)
        for channel in self._own:
            channel.mixed = 0 if channel.is_paused else len(channel.waiting)
            if channel.mixed and channel.gain:
                self._add(mixed, bytes(channel.waiting), channel.gain)
        self._sdl.SDL_ClearQueuedAudio(self._device)
        self._sdl.SDL_QueueAudio(self._device, mixed, self._queued_bytes)

    def _add(self, mixed: Any, sound: bytes, gain: float) -> None:
        """SDL's volume has 128 steps, so a quiet sound is turned down twice."""

        def mix_in(target: Any, source: Any, volume: int) -> None:
            pointers = (cast(each, POINTER(c_uint8)) for each in (target, source))
            self._sdl.SDL_MixAudioFormat(*pointers, self._sdl.AUDIO_S16SYS, len(sound), volume)

        if gain >= 0.25:
            mix_in(mixed, sound, int(gain * FULL_VOLUME))
        else:
            softer, first = create_string_buffer(len(sound)), ceil(sqrt(gain) * FULL_VOLUME)
            mix_in(softer, sound, first)
            mix_in(mixed, softer, round(gain * FULL_VOLUME**2 / first))

    def _adopt(self, loaded: Future[Any]) -> None:
        if sdl := loaded.result():
            self._sdl = sdl
            sdl.SDL_SetHint(sdl.SDL_HINT_AUDIODRIVER, DRIVERS)
            sdl.SDL_SetHint(sdl.SDL_HINT_AUDIO_DEVICE_APP_NAME, b"Clash Arcade")
            self._checking.start()
            self._open()

    def _needs_opening(self) -> bool:
        sdl, device = self._sdl, self._device
        has_died = device and sdl.SDL_GetAudioDeviceStatus(device) == sdl.SDL_AUDIO_STOPPED
        return bool(has_died) or self._has_failed or not self._own

    def _open(self) -> None:
        self._disconnect()
        self._is_connected = self._sdl.SDL_InitSubSystem(self._sdl.SDL_INIT_AUDIO) == 0
        if self._is_connected and self._open_device():
            self._use([SdlChannel(self) for _ in range(self._channel_count)])
            self.mix_soon()

    def _open_device(self) -> bool:
        if not self._has_failed:
            wanted = self._sdl.SDL_AudioSpec(RATE, self._sdl.AUDIO_S16SYS, 2, BUFFER_FRAMES)
            self._device = self._sdl.SDL_OpenAudioDevice(None, 0, wanted, None, 0)
            self._has_failed = not self._device
        if self._device:
            self._sdl.SDL_PauseAudioDevice(self._device, 0)
        return bool(self._device)

    def _close_device(self) -> None:
        if self._device:
            self.drop_played()
            self._sdl.SDL_CloseAudioDevice(self._device)
        self._device = self._queued_bytes = 0
        for channel in self._own:
            channel.mixed = 0

    def _disconnect(self) -> None:
        if self._own:
            self._use([])
        self._mixing.stop()
        self._close_device()
        if self._is_connected:
            self._sdl.SDL_QuitSubSystem(self._sdl.SDL_INIT_AUDIO)
        self._is_connected = self._has_failed = False

    def _use(self, channels: list[SdlChannel]) -> None:
        self._own, self.channels = channels, list(channels)
        self.changed.emit()
