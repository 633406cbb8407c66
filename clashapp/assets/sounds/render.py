"""Plays a piece from its score into a stereo loop, at the loudness that all music shares."""

from functools import cache

import numpy as np

from clashapp.assets.sounds import mastering
from clashapp.assets.sounds.instruments import Instrument, drum_kit
from clashapp.assets.sounds.score import Piece
from clashapp.assets.sounds.synth import RATE, Samples
from clashapp.services.sound.levels import MUSIC_PEAK

LUFS = -20
# Ogg encoding raises peaks a little, so this leaves room.
HEADROOM = 0.85
LONGEST_RING = 4 * RATE


def render(piece: Piece) -> Samples:
    sixteenth = 15 / piece.tempo

    @cache
    def sound(voice: Instrument | str, number: int, length: int, pan: float) -> Samples:
        if isinstance(voice, str):
            return mastering.placed(*drum_kit()[voice])
        return mastering.placed(voice(number, length * sixteenth * 0.95), pan)

    widths = [sum(len(bar.melody) for bar in section) for section, _ in piece.sections]
    length = round(sum(widths) * sixteenth * RATE)
    dry = np.zeros((2, length + LONGEST_RING), np.float32)
    send, jitter = np.zeros_like(dry[0]), np.random.default_rng(1)
    for index, (section, parts) in enumerate(piece.sections):
        for note in (note for part in parts for note in part.notes(section)):
            step = sum(widths[:index]) + note.start + piece.swing * (note.start % 2)
            # Notes vary a little at random, and those on the beat are louder.
            start = int((step * sixteenth + jitter.uniform(0, 0.004)) * RATE)
            level = note.level * jitter.uniform(0.88, 1) * (0.85 if note.start % 4 else 1)
            samples = sound(note.voice, note.number, note.length, note.pan) * np.float32(level)
            span = slice(start, start + samples.shape[1])
            dry[:, span] += samples
            send[span] += (samples[0] + samples[1]) * np.float32(note.wet / 2)
    whole = mastering.reverberated(send, mastering.room(piece.room_seconds))
    whole[:, : dry.shape[1]] += dry
    loop = mastering.looped(whole, length)
    loop *= 10 ** ((LUFS - mastering.lufs(loop)) / 20)
    return mastering.limited(loop, MUSIC_PEAK * HEADROOM)
