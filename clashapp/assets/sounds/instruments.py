"""The instruments. Each takes a MIDI number and the seconds for which the note is held."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

import numpy as np

from clashapp.assets.sounds import synth
from clashapp.assets.sounds.synth import RATE, Samples, Timbre, driven, hiss, mix, noise, tone

Instrument = Callable[[int, float], Samples]


@dataclass(frozen=True, slots=True)
class Sustained:
    """A bowed, blown or electric voice, whose filter moves from one cutoff to another."""

    slope: float = 1
    # The filter's two cutoffs, as multiples of the pitch, and the seconds between them.
    cutoffs: tuple[float, float] = (12, 6)
    sweep: float = 0.2
    attack: float = 0.01
    release: float = 0.08
    decay: float = 0.3
    odd: bool = False
    # The cents by which each player of the section is off.
    players: tuple[float, ...] = (0,)
    vibrato: float = 0
    breath: float = 0
    drive: float = 0

    def __call__(self, number: int, seconds: float) -> Samples:
        hertz, time = synth.hertz_of(number), synth.clock(seconds + self.release)
        onset, raw = np.exp(time / np.float32(-self.sweep)), np.zeros_like(time)
        for player, cents in enumerate(self.players):
            # The vibrato comes in once the note has settled.
            wobble = np.sin((33 + 2 * player) * time) * np.clip(3 * time - 0.4, 0, 1) * self.vibrato
            turns = np.cumsum(1 + (cents + wobble) / 1731, dtype=np.float64) * (hertz / RATE)
            first, last = (
                synth.wave(hertz, turns + player * 0.37, self.slope, cutoff * hertz, self.odd)
                for cutoff in self.cutoffs
            )
            raw += (last + (first - last) * onset) / len(self.players) ** 0.5
        if self.breath:
            raw += hiss(len(time), 2 * hertz, 9000) * self.breath * (0.4 + onset)
        if self.drive:
            raw = driven(raw, self.drive)
        return synth.shaped(raw, self.attack, self.decay, self.release)


@dataclass(frozen=True, slots=True)
class Struck:
    """A string, a bar or a bell, which rings for as long as it likes."""

    timbre: Timbre
    rings: float
    damping: float = 1.2
    # How much of the finger or the mallet is heard.
    knock: float = 0.1

    def __call__(self, number: int, _seconds: float) -> Samples:
        return _ring(self, number)


@cache
def _ring(instrument: Struck, number: int) -> Samples:
    hertz, timbre = synth.hertz_of(number), instrument.timbre
    note = tone(hertz, instrument.rings, timbre, attack=0.002, damping=instrument.damping)
    return mix((0, 1, note), (0, instrument.knock, noise(0.03, min(9000, 7 * hertz))))


FLUTE = Sustained(1.9, (9, 5), attack=0.04, release=0.12, vibrato=16, breath=0.035)
RECORDER = Sustained(1.6, (14, 8), 0.05, attack=0.02, odd=True, vibrato=8, breath=0.04)
STRINGS = Sustained(1, (9, 16), 0.5, 0.3, 0.5, 0.1, players=(-9, 1, 8), vibrato=7)
VIOLINS = Sustained(1, (6, 9), 0.1, 0.05, 0.2, players=(-6, 0, 7), vibrato=14, breath=0.02)
SHORT_STRINGS = Sustained(1, (30, 8), 0.06, 0.006, 0.05, 2, players=(-7, 6), breath=0.05)
HORN = Sustained(1, (2, 7), 0.07, 0.03, 0.14, players=(-4, 4), vibrato=6)
TRUMPETS = Sustained(0.8, (3, 11), 0.04, 0.02, 0.1, 0.5, players=(-6, 0, 5), vibrato=9)
CHOIR = Sustained(1.3, (3, 5), 0.4, 0.35, 0.6, 0, players=(-12, -3, 5, 11), vibrato=15, breath=0.03)
WARM_PAD = Sustained(1, (3, 9), 0.9, 0.4, 0.7, 0.1, players=(-11, 0, 10))
SQUARE = Sustained(1, (16, 7), 0.12, 0.005, 0.05, 0.7, odd=True, vibrato=18)
SAW_LEAD = Sustained(1, (20, 9), 0.15, 0.005, 0.07, 0.4, players=(-9, 9), vibrato=22, drive=1.3)
BLIP = Sustained(1, (24, 3), 0.05, 0.002, 0.06, 3, players=(-6, 6))
GUITAR = Sustained(1, (26, 12), 0.08, 0.003, 0.03, 0.9, players=(-5, 6), drive=3)
ROUND_BASS = Sustained(1.3, (14, 4), 0.09, 0.006, 0.05, 1.2)
SYNTH_BASS = Sustained(1, (34, 5), 0.07, 0.003, 0.03, 0.8, drive=1.5)

HARP = Struck(synth.HARP, 1.4)
LUTE = Struck(tuple((n, abs(np.sin(n * 0.55)) / n) for n in range(1, 25)), 1.1, 0.9, 0.2)
BELLS = Struck(synth.BELL, 2.2, 0.9)
MARIMBA = Struck(((1, 1), (3.93, 0.4), (9.2, 0.18)), 0.6, 2.4, 0.25)
KEYS = Struck(((1, 1), (1.003, 0.4), (2, 0.4), (3, 0.14), (4, 0.08), (14, 0.07)), 2.4, 1.3, 0.04)
TIMPANI = Struck(((1, 1), (1.5, 0.55), (1.98, 0.35), (2.44, 0.2), (2.9, 0.12)), 1.3, 2, 1.2)


def _rattle(seconds: float, low: float, attack: float = 0.001, decay: float = 5) -> Samples:
    return synth.shaped(hiss(int(seconds * RATE), low, 15_000), attack, decay)


def _drum(hertz: float, seconds: float, skin: float) -> Samples:
    thump = mix(
        (0, 1, tone(hertz, seconds, glide=0.75)), (0, 0.8, tone(3 * hertz, 0.04, glide=0.3))
    )
    return mix((0, 1, driven(thump, 1.4)), (0, skin, noise(0.04, 2500)))


@cache
def drum_kit() -> dict[str, tuple[Samples, float]]:
    """Each drum, and where it stands from left to right."""
    wires = synth.shaped(hiss(int(0.22 * RATE), 1200, 9000), 0.001, 6)
    clap = mix(*((start, 0.9, noise(0.03 + 6 * start, 1700)) for start in (0, 0.011, 0.024)))
    jingles = mix((0, 0.14, _rattle(0.18, 6500)), (0, 0.07, tone(3900, 0.18, synth.METAL)))
    return {
        "kick": (_drum(58, 0.32, 0.3), 0),
        "snare": (
            mix((0, 0.55, tone(190, 0.14, synth.METAL, 0.85, damping=3)), (0, 0.34, wires)),
            0.05,
        ),
        "clap": (clap, -0.1),
        "rim": (mix((0, 0.3, tone(820, 0.05, synth.METAL)), (0, 0.4, noise(0.02, 3000))), 0.2),
        "hat": (_rattle(0.06, 7500) * 0.13, 0.35),
        "open": (_rattle(0.3, 6500, decay=4) * 0.11, 0.35),
        "shaker": (_rattle(0.08, 5500, 0.015, 4) * 0.11, -0.45),
        "jingle": (jingles, 0.5),
        "tom": (_drum(128, 0.3, 0.5) * 0.7, -0.35),
        "low": (_drum(82, 0.55, 0.7) * 0.85, 0.25),
        "crash": (_rattle(2.2, 3800, decay=5.5) * 0.16, -0.3),
    }
