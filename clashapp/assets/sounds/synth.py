"""Tones, noise and envelopes, as arrays of samples from -1 to 1."""

from collections.abc import Sequence
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

RATE = 44_100
HIGHEST_HERTZ = 19_000
TABLE_SIZE = 4096

# Mono has one axis. Stereo has two, of which the first is the channel.
Samples: TypeAlias = NDArray[np.float32]
# Each partial is a multiple of the pitch and its share of the volume.
Timbre = Sequence[tuple[float, float]]

PURE: Timbre = ((1, 1),)
BELL: Timbre = ((1, 1), (2, 0.35), (2.76, 0.26), (5.4, 0.14), (8.93, 0.07))
METAL: Timbre = ((1, 1), (1.48, 0.7), (2.31, 0.55), (3.17, 0.4), (4.4, 0.3), (6.9, 0.2), (11, 0.12))
HARP: Timbre = tuple((number, number**-1.5) for number in range(1, 13))
BRASS: Timbre = tuple((number, number**-0.9) for number in range(1, 17))
REED: Timbre = tuple((number, number**-1.1) for number in range(1, 20, 2))


def semitone(note: str) -> int:
    """The MIDI number of a note such as "A4", "F#3" or "Bb5"."""
    step = "C D EF G A B".index(note[0]) + note.count("#") - note.count("b")
    return step + 12 * (int(note[-1]) + 1)


def hertz_of(number: float) -> float:
    return float(440 * 2 ** ((number - 69) / 12))


def pitch(note: str) -> float:
    return hertz_of(semitone(note))


def clock(seconds: float) -> Samples:
    """The time of each sample."""
    return np.arange(int(seconds * RATE), dtype=np.float32) / np.float32(RATE)


def tone(
    hertz: float,
    seconds: float,
    timbre: Timbre = PURE,
    glide: float = 1,
    attack: float = 0.003,
    decay: float = 5,
    damping: float = 0.35,
) -> Samples:
    """A note that ends at `glide` times its pitch. With `damping`, its upper partials die first."""
    progress = clock(seconds) / np.float32(seconds)
    turns = np.cumsum(hertz * glide**progress, dtype=np.float64) / RATE
    phase, raw = (2 * np.pi * turns).astype(np.float32), np.zeros_like(progress)
    for ratio, share in timbre:
        if hertz * ratio * max(1, glide) < HIGHEST_HERTZ:
            raw += share * np.sin(phase * ratio) * np.exp(progress * (damping * (1 - ratio)))
    return shaped(raw, attack, decay)


def wave(
    hertz: float, turns: NDArray[np.float64], slope: float, cutoff: float, odd: bool
) -> Samples:
    """An oscillator with no aliasing. Harmonics fall by `slope`, and steeply above `cutoff`."""
    numbers = np.arange(1, min(TABLE_SIZE // 2, int(HIGHEST_HERTZ / hertz) + 1))
    shares = 1 / numbers**slope / np.hypot(1, (numbers * hertz / cutoff) ** 2)
    spectrum = np.zeros(TABLE_SIZE // 2 + 1, complex)
    spectrum[numbers] = -0.5j * TABLE_SIZE * shares * (numbers % 2 if odd else 1)
    table: Samples = np.fft.irfft(spectrum).astype(np.float32)
    return table.take((turns * TABLE_SIZE).astype(np.int64) & (TABLE_SIZE - 1))


def hiss(length: int, low: float, high: float, seed: int = 1) -> Samples:
    """Noise between two frequencies, with a root mean square of 1."""
    size = 1 << length.bit_length()
    hertz = np.fft.rfftfreq(size, 1 / RATE) + 1
    band = 1 / np.hypot(1, (low / hertz) ** 2) / np.hypot(1, (hertz / high) ** 2)
    white = np.random.default_rng(seed).standard_normal(size)
    raw = np.fft.irfft(np.fft.rfft(white) * band)[:length]
    return np.asarray(raw / raw.std(), np.float32)


def noise(
    seconds: float, hertz: float, glide: float = 1, attack: float = 0.002, decay: float = 5
) -> Samples:
    """Hiss in a band round `hertz`, which ends at `glide` times that."""
    progress, stops = clock(seconds) / np.float32(seconds), 6
    raw = np.zeros_like(progress)
    for stop in range(stops + 1):
        middle = hertz * glide ** (stop / stops)
        weight = np.maximum(0, 1 - np.abs(progress * stops - stop))
        raw += weight * hiss(len(raw), middle * 0.6, middle * 1.6)
    return shaped(raw * np.float32(0.3), attack, decay)


def shaped(raw: Samples, attack: float, decay: float, release: float = 0.04) -> Samples:
    """Fades in, dies away by `decay` time constants, and ends at zero so that it cannot click."""
    length = raw.shape[-1]
    index, fall = np.arange(length, dtype=np.float32), min(length / 2, release * RATE)
    edges = np.minimum(1, np.minimum(index / (attack * RATE), (length - 1 - index) / fall))
    return np.asarray(raw * edges * np.exp(index * (-decay / length)), np.float32)


def driven(samples: Samples, drive: float) -> Samples:
    """Rounds the peaks off, which adds overtones that a small speaker can play."""
    return np.asarray(np.tanh(samples * drive) / np.tanh(drive), np.float32)


def mix(*layers: tuple[float, float, Samples]) -> Samples:
    """Adds mono layers, each given as its start in seconds, its volume and its samples."""
    length = max(int(start * RATE) + len(samples) for start, _, samples in layers)
    result = np.zeros(length, np.float32)
    for start, volume, samples in layers:
        result[int(start * RATE) :][: len(samples)] += volume * samples
    return result


def arpeggio(notes: str, gap: float, seconds: float, timbre: Timbre, decay: float = 5) -> Samples:
    voices = (tone(pitch(note), seconds, timbre, decay=decay) for note in notes.split())
    return mix(*((index * gap, 1, voice) for index, voice in enumerate(voices)))


def echoed(samples: Samples, delay: float = 0.11, volume: float = 0.22) -> Samples:
    return mix(*((repeat * delay, volume**repeat, samples) for repeat in range(3)))


def sped_up(samples: Samples, factor: float) -> Samples:
    places = np.arange(0, len(samples) - 1, factor)
    return np.asarray(np.interp(places, np.arange(len(samples)), samples), np.float32)
