"""Panning, reverb, loudness and encoding."""

from collections.abc import Sequence
from io import BytesIO
from itertools import product

import numpy as np
import soundfile

from clashapp.assets.sounds.synth import RATE, Samples, clock, hiss, shaped
from clashapp.services.sound.levels import STEPS_A_SECOND

BLOCK = 1 << 18
# From 0, the largest file, to 1. This is about 110 kbit/s.
VORBIS_COMPRESSION = 0.65


def placed(samples: Samples, pan: float) -> Samples:
    """Stereo, from -1 on the left to 1 on the right, at the same power."""
    angle = (pan + 1) * np.pi / 4
    return samples * np.array([[np.cos(angle)], [np.sin(angle)]], np.float32) * np.float32(2**0.5)


def room(seconds: float, seed: int = 1) -> Samples:
    """A room's stereo impulse response. Its highs decay first, and it has no lows."""
    time = clock(seconds)
    bands = (220, 1500, 1.0), (1500, 5000, 1.35), (5000, 11_000, 2.2)
    ears = np.zeros((2, len(time)), np.float32)
    for ear, (low, high, decay) in product((0, 1), bands):
        dying = np.exp(time * (-6 * decay / seconds)) / decay
        ears[ear] += hiss(len(time), low, high, seed * 10 + ear) * dying
    ears = shaped(ears, attack=0.03, decay=0)
    return np.asarray(ears / np.sqrt((ears**2).sum() / 2), np.float32)


def reverberated(samples: Samples, response: Samples) -> Samples:
    """The stereo echo of a mono sound, which is longer than it by the room's length."""
    tail = response.shape[1]
    size = min(BLOCK, 1 << (len(samples) + tail).bit_length())
    spectrum, step = np.fft.rfft(response, size), size - tail
    echo = np.zeros((2, len(samples) + size), np.float32)
    for start in range(0, len(samples), step):
        part = np.fft.rfft(samples[start : start + step], size)
        echo[:, start : start + size] += np.fft.irfft(part * spectrum)
    return echo[:, : len(samples) + tail]


def looped(samples: Samples, length: int) -> Samples:
    """What still rings at the end is laid over the start, so that the loop has no seam."""
    loop, rest = samples[:, :length].copy(), samples[:, length:]
    loop[:, : rest.shape[1]] += rest
    return loop


def lufs(samples: Samples) -> float:
    """The loudness of steady stereo music, with a close fit to the weighting of ITU-R BS.1770."""
    size = 1 << 14
    blocks = samples[:, : samples.shape[1] // size * size].reshape(2, -1, size)[:, ::3]
    squared = np.fft.rfftfreq(size, 1 / RATE) ** 2
    shelf = (1 + 2.51 * (squared / 1682**2) ** 2) / (1 + (squared / 1682**2) ** 2)
    weights = shelf * (squared / (squared + 38**2)) ** 2
    power = (np.abs(np.fft.rfft(blocks)) ** 2 * weights).sum(axis=(0, 2)).mean() * 2 / size**2
    return float(10 * np.log10(power) - 0.691)


def strength(samples: Samples) -> float:
    """The root mean square of a stereo sound's loudest tenth of a second."""
    energy, window = np.cumsum(np.square(samples, dtype=np.float64).mean(axis=0)), RATE // 10
    return float(np.sqrt(np.max(energy - np.pad(energy, (window, 0))[:-window]) / window))


def peaks(takes: Sequence[Samples]) -> list[float]:
    """For each step of time, the highest peak of any take from there on."""
    starts = range(0, max(take.shape[1] for take in takes), RATE // STEPS_A_SECOND)
    return [max(float(np.abs(take[:, at:]).max(initial=0)) for take in takes) for at in starts]


def limited(samples: Samples, peak: float) -> Samples:
    """Bends what is over two thirds of `peak`, so that nothing reaches it."""
    knee, result = peak * 2 / 3, samples.copy()
    is_over = np.abs(samples) > knee
    over = samples[is_over]
    result[is_over] = np.sign(over) * (knee + knee / 2 * np.tanh((np.abs(over) - knee) * 2 / knee))
    return result


def to_wav(samples: Samples) -> bytes:
    soundfile.write(file := BytesIO(), samples.T, RATE, "PCM_16", format="WAV")
    return file.getvalue()


def to_ogg(samples: Samples) -> bytes:
    file, frames = BytesIO(), np.ascontiguousarray(samples.T)
    with soundfile.SoundFile(
        file, "w", RATE, 2, format="OGG", compression_level=VORBIS_COMPRESSION
    ) as sound:
        # libvorbis puts each write on the stack.
        for start in range(0, len(frames), 8192):
            sound.write(frames[start : start + 8192])
    return file.getvalue()
