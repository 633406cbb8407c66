"""Plays the effects: never the same take twice running, and never louder than there is room for."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import cycle

from clashapp.services.sound import samples
from clashapp.services.sound.output import Voice
from clashapp.services.sound.samples import Effect

# Their number shares no factor with that of the takes.
TOUCHES = 1, 0.88, 0.96, 0.84, 0.92


@dataclass(slots=True)
class Sounding:
    voice: Voice
    effect: Effect
    frames: int
    gain: float

    @property
    def peak(self) -> float:
        return self.gain * self.effect.peak_after(self.frames - self.voice.queued)


class EffectPlayer:
    def __init__(self, voices: Sequence[Voice]) -> None:
        self.voices = voices
        self._effects, self._played = samples.effects(), Counter[str]()
        self._touches = cycle(TOUCHES)
        self._sounding: list[Sounding] = []

    def play(self, name: str, pan: float, gain: float, headroom: float) -> Effect | None:
        """What it has begun. All that sounds is turned down until it fits in `headroom`."""
        free = next((voice for voice in self.voices if not voice.queued), None)
        if not (free and (effect := self._effects.get(name))):
            return None
        take = samples.take(name, self._played[name] % effect.takes, pan)
        self._played[name] += 1
        others = [each for each in self._sounding if each.voice.queued]
        newest = Sounding(free, effect, len(take) // 2, gain * next(self._touches))
        peak = newest.gain * effect.peaks[0] + sum(each.peak for each in others)
        self._sounding = [*others, newest]
        for each in self._sounding:
            each.gain *= headroom / max(headroom, peak)
            each.voice.set_gain(each.gain)
        free.say(take)
        return effect
