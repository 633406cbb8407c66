"""Plays the effects: never the same take twice running, and never louder than there is room for."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import cycle

from clashapp.services.sound import samples
from clashapp.services.sound.output import Channel
from clashapp.services.sound.samples import Effect

# Their count is coprime with any effect's count of takes, so that the pairs vary.
GAIN_VARIATIONS = 1, 0.88, 0.96, 0.84, 0.92


@dataclass(slots=True)
class PlayingEffect:
    channel: Channel
    effect: Effect
    frames: int
    gain: float

    @property
    def peak(self) -> float:
        return self.gain * self.effect.peak_after(self.frames - self.channel.queued)


class EffectPlayer:
    def __init__(self, channels: Sequence[Channel]) -> None:
        self.channels = channels
        self._effects, self._played = samples.effects(), Counter[str]()
        self._variations = cycle(GAIN_VARIATIONS)
        self._playing: list[PlayingEffect] = []

    def play(self, name: str, pan: float, gain: float, headroom: float) -> Effect | None:
        """Gives the effect if it has started. All effects are turned down to fit `headroom`."""
        free = next((channel for channel in self.channels if not channel.queued), None)
        if not (free and (effect := self._effects.get(name))):
            return None
        take = samples.take(name, self._played[name] % effect.takes, pan)
        self._played[name] += 1
        others = [each for each in self._playing if each.channel.queued]
        newest = PlayingEffect(free, effect, len(take) // 2, gain * next(self._variations))
        peak = newest.gain * effect.peaks[0] + sum(each.peak for each in others)
        self._playing = [*others, newest]
        for each in self._playing:
            each.gain *= headroom / max(headroom, peak)
            each.channel.set_gain(each.gain)
        free.play(take)
        return effect
