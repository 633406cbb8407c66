"""The recipe of each sound effect, and the body, room and takes that it is given."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np

from clashapp.assets.sounds import mastering
from clashapp.assets.sounds.synth import (
    BELL,
    BRASS,
    HARP,
    METAL,
    REED,
    Samples,
    arpeggio,
    driven,
    echoed,
    mix,
    noise,
    shaped,
    sped_up,
    tone,
)
from clashapp.services.sound.levels import EFFECT_PEAK

Recipe = Callable[[], Samples]


@dataclass(frozen=True, slots=True)
class Treatment:
    strength: float
    # The seconds for which its room rings, and how loudly.
    tail: float
    wet: float
    # The speed of each take. A tune has one, so that it stays in tune.
    speeds: tuple[float, ...] = (1, 1.045, 0.96)
    ducks: bool = False


SUBTLE, BLOW, SPELL = (
    Treatment(0.035, 0.25, 0.15),
    Treatment(0.12, 0.4, 0.22),
    Treatment(0.1, 0.7, 0.35),
)
BLAST = Treatment(0.13, 0.9, 0.4, (1, 0.97), ducks=True)
TUNE = Treatment(0.1, 0.6, 0.4, (1,), ducks=True)
EFFECTS: dict[str, tuple[Recipe, Treatment]] = {}


def effect(treatment: Treatment) -> Callable[[Recipe], None]:
    return lambda recipe: EFFECTS.update({recipe.__name__: (recipe, treatment)})


def takes(name: str) -> Iterator[Samples]:
    recipe, treatment = EFFECTS[name]
    source = recipe()
    for number, speed in enumerate(treatment.speeds):
        dry = sped_up(source, speed)
        take = mastering.reverberated(dry, mastering.room(treatment.tail, number)) * np.float32(
            treatment.wet
        )
        take[:, : len(dry)] += dry
        take *= treatment.strength / mastering.strength(take)
        yield shaped(mastering.limited(take, EFFECT_PEAK), attack=0.0005, decay=0)


def _body(hertz: float, seconds: float) -> Samples:
    """The low thump under a blow."""
    return driven(tone(hertz, seconds, glide=0.45, decay=4), 2)


def _crackle(seconds: float, hertz: float, count: int) -> Samples:
    """Sparks or splinters, which thin out."""
    rng = np.random.default_rng(count)
    times = seconds * rng.random(count) ** 2
    return mix(
        *((at, 1 - at / seconds, noise(0.012, hertz * rng.uniform(0.6, 1.6))) for at in times)
    )


@effect(SUBTLE)
def click() -> Samples:
    return mix((0, 1, tone(880, 0.06, HARP, glide=0.7)), (0, 0.3, noise(0.02, 4000)))


@effect(SUBTLE)
def deal() -> Samples:
    return noise(0.1, 1800, glide=3, attack=0.025, decay=3)


@effect(SUBTLE)
def whoosh() -> Samples:
    return noise(0.26, 350, glide=6, attack=0.15, decay=1.5)


@effect(SUBTLE)
def refuse() -> Samples:
    return arpeggio("G3 Eb3", 0.08, 0.12, REED, decay=3)


@effect(BLOW)
def hit() -> Samples:
    return mix(
        (0, 1, tone(220, 0.2, HARP, glide=0.3)),
        (0, 1.3, noise(0.16, 3200, glide=0.25)),
        (0, 0.9, noise(0.02, 7000)),
        (0, 0.8, _body(120, 0.2)),
    )


@effect(BLOW)
def hurt() -> Samples:
    return mix(
        (0, 1, tone(130, 0.34, REED, glide=0.35)),
        (0, 1.4, noise(0.24, 1400, glide=0.2)),
        (0, 1, _crackle(0.08, 4000, 6)),
        (0, 1, _body(90, 0.34)),
    )


@effect(BLOW)
def block() -> Samples:
    return mix(
        (0, 1, tone(392, 0.36, METAL, decay=6)),
        (0, 1.4, noise(0.05, 5000)),
        (0, 0.7, _body(150, 0.1)),
    )


@effect(SPELL)
def heal() -> Samples:
    shimmer = noise(0.5, 5000, glide=2, attack=0.15, decay=3)
    chord = arpeggio("E3 B3", 0, 0.5, HARP, decay=3)
    return mix(
        (0, 1, echoed(arpeggio("E5 G#5 B5 E6", 0.055, 0.3, HARP))),
        (0, 0.4, shimmer),
        (0, 0.35, chord),
    )


@effect(SPELL)
def power() -> Samples:
    return mix(
        (0, 1, tone(147, 0.4, BRASS, glide=2, attack=0.06, decay=2)),
        (0, 0.8, noise(0.4, 500, glide=4, attack=0.1, decay=2)),
    )


@effect(SPELL)
def poison() -> Samples:
    bubbles = (tone(hertz, 0.1, glide=1.9, decay=3) for hertz in (330, 250, 390, 210))
    return mix(*((i * 0.06, 1, bubble) for i, bubble in enumerate(bubbles)))


@effect(SPELL)
def gold() -> Samples:
    return echoed(arpeggio("B5 E6 B6", 0.06, 0.3, BELL), delay=0.08)


@effect(SPELL)
def fire() -> Samples:
    return mix(
        (0, 2, noise(0.5, 1400, glide=0.12, attack=0.01, decay=4)),
        (0, 0.6, _body(110, 0.45)),
        (0.03, 0.9, _crackle(0.6, 4500, 26)),
    )


@effect(SPELL)
def frost() -> Samples:
    return mix(
        (0, 1, arpeggio("A6 E6 C#6 F#6", 0.035, 0.3, METAL)),
        (0, 1.4, noise(0.3, 6500)),
        (0, 2, _crackle(0.4, 8000, 18)),
        (0, 0.7, _body(170, 0.14)),
    )


@effect(BLAST)
def doom() -> Samples:
    return echoed(
        mix(
            (0, 1, tone(98, 0.7, METAL, decay=3)),
            (0, 0.7, tone(104, 0.7, REED)),
            (0, 0.9, _body(70, 0.8)),
            (0, 1, noise(0.7, 3000, glide=0.1)),
        )
    )


@effect(SUBTLE)
def jump() -> Samples:
    return tone(260, 0.13, HARP, glide=2.1, decay=3)


@effect(SUBTLE)
def thud() -> Samples:
    return mix((0, 1, tone(110, 0.1, glide=0.5)), (0, 0.4, noise(0.06, 500)))


@effect(BLAST)
def bell() -> Samples:
    return mix(*((start, 1, tone(740, 0.7, METAL)) for start in (0, 0.17)))


@effect(SPELL)
def faint() -> Samples:
    return tone(660, 0.6, HARP, glide=0.25, decay=2)


@effect(BLOW)
def rattle() -> Samples:
    knocks = (tone(180 + 34 * i, 0.07, HARP, glide=0.8) for i in range(9))
    return mix(*((i * 0.085, 0.4 + i / 12, knock) for i, knock in enumerate(knocks)))


@effect(BLAST)
def burst() -> Samples:
    chord = arpeggio("D5 F#5 A5 D6 F#6 A6", 0.03, 0.6, BELL)
    return echoed(mix((0, 4, noise(0.3, 900, glide=6)), (0, 1, chord), (0, 1.6, _body(100, 0.4))))


@effect(SPELL)
def reveal() -> Samples:
    return mix((0, 0.6, noise(0.08, 2400, glide=2)), (0.04, 1, arpeggio("A5 D6", 0.06, 0.3, HARP)))


@effect(TUNE)
def treasure() -> Samples:
    return echoed(arpeggio("D5 A5 D6 E6 F#6 A6 D7", 0.05, 0.6, BELL))


@effect(TUNE)
def levelup() -> Samples:
    return echoed(arpeggio("C4 E4 G4 C5 G4 C5 E5 G5", 0.065, 0.3, BRASS))


@effect(TUNE)
def victory() -> Samples:
    return echoed(arpeggio("G4 C5 E5 G5 C6", 0.07, 0.5, BELL))


@effect(TUNE)
def fanfare() -> Samples:
    return echoed(
        mix(
            (0, 1, arpeggio("G4 G4 G4", 0.12, 0.13, BRASS, decay=1.5)),
            (0.36, 0.6, arpeggio("C4 E4 G4 C5", 0.01, 0.4, BRASS, decay=1.5)),
            (0.76, 0.6, arpeggio("D4 F4 Bb4 D5", 0.01, 0.24, BRASS, decay=1.5)),
            (1, 0.7, arpeggio("C4 G4 C5 E5", 0.01, 1.1, BRASS, decay=3)),
            (1, 0.7, arpeggio("C6 E6 G6 C7", 0.08, 0.7, BELL)),
        )
    )


@effect(TUNE)
def defeat() -> Samples:
    return echoed(
        mix(
            (0, 1, arpeggio("G4 Eb4 D4", 0.2, 0.4, HARP, decay=3)),
            (0.6, 0.8, arpeggio("C3 G3 C4", 0.02, 1.1, HARP, decay=4)),
        )
    )
