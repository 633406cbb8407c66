"""Reads the compiled sounds. Samples have 16 bits, and left and right take turns."""

import json
import wave
from array import array
from dataclasses import dataclass
from functools import lru_cache
from io import BytesIO
from typing import TYPE_CHECKING, TypeAlias

import shiboken6
from PySide6.QtCore import QEventLoop, QResource, QUrl

from clashapp.services.sound.levels import STEPS_A_SECOND

if TYPE_CHECKING:
    from PySide6.QtMultimedia import QAudioFormat

RATE = 44_100
Samples: TypeAlias = "array[int]"
# The gain of the far side, in sixteenths, for each step of panning away from the centre.
FAR_SIDE_GAINS = 16, 11, 7, 4


@dataclass(frozen=True, slots=True)
class Effect:
    takes: int
    # Whether the music is turned down while it plays.
    ducks: bool
    # For each step of time, the highest peak of any take from there on.
    peaks: list[float]

    def peak_after(self, frames: int) -> float:
        """It looks a step back, as an output holds some sound that it has not played yet."""
        step = max(0, frames * STEPS_A_SECOND // RATE - 1)
        return self.peaks[min(step, len(self.peaks) - 1)]


def effects() -> dict[str, Effect]:
    listed = json.loads(_bytes_of(":/sounds/effects.json"))
    return {name: Effect(**figures) for name, figures in listed.items()}


def take(name: str, number: int, pan: float = 0) -> Samples:
    """`pan` runs from -1 on the left to 1 on the right."""
    return _panned(name, number, round(max(-1, min(1, pan)) * (len(FAR_SIDE_GAINS) - 1)))


@lru_cache(maxsize=24)
def _panned(name: str, number: int, steps: int) -> Samples:
    with wave.open(BytesIO(_bytes_of(f":/sounds/{name}-{number}.wav"))) as sound:
        samples = array("h", sound.readframes(sound.getnframes()))
    if steps:
        far, share = slice(int(steps < 0), None, 2), FAR_SIDE_GAINS[abs(steps)]
        samples[far] = array("h", [sample * share >> 4 for sample in samples[far]])
    return samples


def format_of(channels: int) -> "QAudioFormat":
    from PySide6.QtMultimedia import QAudioFormat

    form = QAudioFormat()
    form.setSampleRate(RATE)
    form.setSampleFormat(QAudioFormat.SampleFormat.Int16)
    form.setChannelCount(channels)
    return form


def music(name: str) -> Samples:
    """It takes a moment, so it belongs on a worker's thread. Empty if Qt has no decoder."""
    from PySide6.QtMultimedia import QAudioDecoder

    decoder, waiting, samples = QAudioDecoder(), QEventLoop(), array("h")
    decoder.setAudioFormat(format_of(channels=2))
    decoder.setSource(QUrl(f"qrc:/music/{name}.ogg"))
    decoder.bufferReady.connect(lambda: samples.frombytes(decoder.read().constData()))
    decoder.isDecodingChanged.connect(lambda is_decoding: None if is_decoding else waiting.quit())
    decoder.start()
    if decoder.isDecoding():
        waiting.exec()
    shiboken6.delete(decoder)  # Its connections would keep it, and the samples, for ever.
    return samples


def _bytes_of(resource: str) -> bytes:
    return bytes(QResource(resource).uncompressedData().data())
