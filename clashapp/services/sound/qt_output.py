"""Sound through Qt, with one stream for each channel. Importing this loads Qt Multimedia.

QSoundEffect is not used: in Qt 6.12 it may free a finished sound on the audio thread, which leaves
the window's event loop spinning on a closed socket.
"""

from array import array

from PySide6.QtCore import QObject, Slot
from PySide6.QtMultimedia import QAudioDevice, QAudioSink, QMediaDevices, QtAudio

from clashapp.services.sound.output import MOST_QUEUED, Output
from clashapp.services.sound.samples import Samples, format_of


class QtChannel:
    def __init__(self, output: QAudioDevice, parent: QObject) -> None:
        speakers = max(min(2, output.maximumChannelCount()), output.minimumChannelCount(), 1)
        self._format = format_of(speakers)
        self._sink = QAudioSink(output, self._format, parent)
        self._sink.setBufferSize(self._format.bytesForFrames(MOST_QUEUED))
        self._stream = self._sink.start()
        self._capacity = self.room
        self._is_paused = False
        # How far it had played at the last check, if it had more to play.
        self._played_us: int | None = None

    @property
    def room(self) -> int:
        """There is none once the output has failed or gone."""
        return self._format.framesForBytes(self._sink.bytesFree())

    @property
    def queued(self) -> int:
        return self._capacity - self.room

    def set_gain(self, gain: float) -> None:
        self._sink.setVolume(gain)

    def play(self, samples: Samples) -> None:
        if self.room:
            self._stream.write(self._for_the_output(samples).tobytes())
        if self._sink.state().name == QtAudio.State.SuspendedState.name:
            self._sink.resume()
        self._is_paused = False

    def pause(self) -> None:
        self._is_paused = True
        self._sink.setVolume(0)  # PulseAudio ignores the pause while the stream is still opening.
        self._sink.suspend()

    def has_died(self) -> bool:
        """Qt tells of some deaths. Otherwise a stream has not moved since the last check."""
        before, played = self._played_us, self._sink.processedUSecs()
        self._played_us = played if self.queued and not self._is_paused else None
        is_stopped = self._sink.state().name == QtAudio.State.StoppedState.name
        return is_stopped or (before is not None and before == self._played_us)

    def close(self) -> None:
        self._sink.reset()
        self._sink.deleteLater()

    def _for_the_output(self, samples: Samples) -> Samples:
        if (speakers := self._format.channelCount()) == 2:
            return samples
        frames = array("h", bytes(len(samples) * speakers))
        for speaker in range(min(2, speakers)):
            frames[speaker::speakers] = samples[speaker::2]
        return frames


class QtOutput(Output):
    def __init__(self, channel_count: int, parent: QObject) -> None:
        super().__init__(channel_count, parent)
        self._streams: list[QtChannel] = []
        self._devices = QMediaDevices(self)

    def start(self) -> None:
        self._devices.audioOutputsChanged.connect(self._open)
        self._checking.start()
        self._open()

    def close(self) -> None:
        super().close()
        self._devices.audioOutputsChanged.disconnect(self._open)
        self._use([])

    def _needs_opening(self) -> bool:
        return any([stream.has_died() for stream in self._streams])  # noqa: C419 (each takes note)

    @Slot()
    def _open(self) -> None:
        self._use([])
        if not (device := self._devices.defaultAudioOutput()).isNull():
            self._use([QtChannel(device, self) for _ in range(self._channel_count)])

    def _use(self, streams: list[QtChannel]) -> None:
        old, self._streams, self.channels = self._streams, streams, list(streams)
        self.changed.emit()
        for stream in old:
            stream.close()
