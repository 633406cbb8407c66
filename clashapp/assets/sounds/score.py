"""A notation for the music, and the parts that play from it.

A bar is a chord, a bar line and the melody, one word for each eighth: a note, two sixteenths with
"/" between them, "-" to hold the last note, or "." to rest. A part's pattern has one character for
each sixteenth, with the same "-" and ".".
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from clashapp.assets.sounds.instruments import Instrument
from clashapp.assets.sounds.synth import semitone

QUALITIES = {
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "7": (0, 4, 7, 10),
    "m7": (0, 3, 7, 10),
    "maj7": (0, 4, 7, 11),
    "sus": (0, 5, 7),
}


class Bar(NamedTuple):
    # Pitch classes, from 0 for C.
    root: int
    intervals: tuple[int, ...]
    # One for each sixteenth.
    melody: tuple[str, ...]

    def tones(self, lowest: int) -> list[int]:
        """The chord's notes from `lowest` up, through three octaves."""
        classes = {(self.root + step) % 12 for step in self.intervals}
        return [number for number in range(lowest, lowest + 36) if number % 12 in classes]


def bars(text: str) -> list[Bar]:
    found = []
    for line in text.strip().splitlines():
        chord, melody = line.split("|")
        root, quality = re.split("(?<=[A-G#b])(?![#b])", chord.strip(), maxsplit=1)
        eighths = (word if "/" in word else f"{word}/-" for word in melody.split())
        steps = tuple(step for eighth in eighths for step in eighth.split("/"))
        found.append(Bar(semitone(f"{root}0") % 12, QUALITIES[quality], steps))
    return found


class Note(NamedTuple):
    """Times are in sixteenths. A drum has its name for `voice`."""

    start: int
    length: int
    voice: Instrument | str
    number: int
    level: float
    pan: float
    wet: float


class Part(Protocol):
    def notes(self, section: Sequence[Bar]) -> Iterator[Note]: ...


def _held(steps: Sequence[str]) -> Iterator[tuple[int, int, str]]:
    """The start, the length and the word of each note."""
    starts = [index for index, step in enumerate(steps) if step != "-"]
    for start, end in zip(starts, [*starts[1:], len(steps)], strict=False):
        if steps[start] != ".":
            yield start, end - start, steps[start]


def _in_each_bar(pattern: str, section: Sequence[Bar]) -> Iterator[tuple[Bar, int, int, str]]:
    """A pattern that is shorter than a bar repeats."""
    width = len(section[0].melody)
    for index, bar in enumerate(section):
        for start, length, mark in _held((pattern * width)[:width]):
            yield bar, index * width + start, length, mark


@dataclass(frozen=True, slots=True)
class Melody:
    voice: Instrument
    level: float
    pan: float = 0
    octave: int = 0
    # It plays the chord's nearest note that lies at least a third below.
    seconds: bool = False
    # A quieter repeat on the other side follows after these sixteenths.
    echo: int = 0

    def notes(self, section: Sequence[Bar]) -> Iterator[Note]:
        for start, length, name in _held([step for bar in section for step in bar.melody]):
            number, bar = (
                semitone(name) + 12 * self.octave,
                section[start // len(section[0].melody)],
            )
            if self.seconds:
                number = max(tone for tone in bar.tones(number - 14) if tone <= number - 3)
            yield Note(start, length, self.voice, number, self.level, self.pan, 0.4)
            if self.echo:
                side = -0.7 if self.pan > 0 else 0.7
                yield Note(start + self.echo, length, self.voice, number, self.level / 5, side, 0.8)


@dataclass(frozen=True, slots=True)
class Chords:
    """The whole chord at each "x", spread from left to right."""

    voice: Instrument
    level: float
    pattern: str = "x---------------"
    lowest: str = "G3"

    def notes(self, section: Sequence[Bar]) -> Iterator[Note]:
        for bar, start, length, _ in _in_each_bar(self.pattern, section):
            for tone, pan in zip(
                bar.tones(semitone(self.lowest)), (-0.5, 0.7, -0.8, 0.4), strict=False
            ):
                yield Note(start, length, self.voice, tone, self.level, pan, 0.5)


@dataclass(frozen=True, slots=True)
class Arpeggio:
    """A digit is a note of the chord, counted from `lowest`."""

    voice: Instrument
    level: float
    pattern: str
    lowest: str = "A3"
    pan: float = -0.5

    def notes(self, section: Sequence[Bar]) -> Iterator[Note]:
        for bar, start, length, digit in _in_each_bar(self.pattern, section):
            tone = bar.tones(semitone(self.lowest))[int(digit)]
            yield Note(start, length, self.voice, tone, self.level, self.pan, 0.4)


@dataclass(frozen=True, slots=True)
class Bass:
    """Plays the chord's root at "1", and its third, fifth and octave at "3", "5" and "8"."""

    voice: Instrument
    level: float
    pattern: str
    lowest: str = "G1"
    pan: float = 0

    def notes(self, section: Sequence[Bar]) -> Iterator[Note]:
        lowest = semitone(self.lowest)
        for bar, start, length, degree in _in_each_bar(self.pattern, section):
            step = {"1": 0, "3": bar.intervals[1], "5": 7, "8": 12}[degree]
            number = lowest + (bar.root - lowest) % 12 + step
            yield Note(start, length, self.voice, number, self.level, self.pan, 0.04)


class Drums:
    """A pattern for each drum, where "X" is loud and "x" soft. The last bar adds the `fill`."""

    def __init__(self, level: float, fill: dict[str, str] | None = None, **beat: str) -> None:
        self._level, self._fill, self._beat = level, fill or {}, beat

    def notes(self, section: Sequence[Bar]) -> Iterator[Note]:
        last_bar = (len(section) - 1) * len(section[0].melody)
        for patterns, offset, span in (
            (self._beat, 0, section),
            (self._fill, last_bar, section[:1]),
        ):
            for drum, pattern in patterns.items():
                # A crash only opens the section.
                for _, start, _, mark in _in_each_bar(
                    pattern, span[:1] if drum == "crash" else span
                ):
                    level, wet = self._level * (1 if mark == "X" else 0.5), 0.22 * (drum != "kick")
                    yield Note(offset + start, 1, drum, 0, level, 0, wet)


Section = tuple[Sequence[Bar], Sequence[Part]]


@dataclass(frozen=True, slots=True)
class Piece:
    # Quarter notes in a minute.
    tempo: float
    sections: Sequence[Section]
    room_seconds: float = 2
    # How late each second sixteenth comes, as a share of one.
    swing: float = 0
