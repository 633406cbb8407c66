"""Loops the music on two decks, so that one piece can fade into another."""

from array import array
from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QObject, QTimer, Slot

from clashapp.services.sound import samples
from clashapp.services.sound.output import Voice
from clashapp.services.sound.samples import RATE, Samples
from clashapp.services.worker import Worker

# It outlasts the stall of opening a game.
AHEAD = 3 * RATE // 2
FEED_MS, FADE_MS = 400, 30
# For each step of `FADE_MS`: a fade takes 0.75 s, and a duck is over after 1.2 s.
FADE_STEP, DUCK_STEP = 0.04, 0.014
DUCKED = 0.45


@dataclass(slots=True)
class Deck:
    voice: Voice
    piece: str = ""
    music: "Samples | None" = None
    level: float = 0
    # The frames of this piece that the voice has been given.
    fed: int = 0
    start: int = 0

    @property
    def place(self) -> int:
        return self.start + max(0, self.fed - self.voice.queued)

    @property
    def has_begun(self) -> bool:
        """A voice cannot drop what is left of the piece before, and plays that out in silence."""
        return self.fed >= max(1, self.voice.queued)

    def feed(self) -> None:
        if music := self.music:
            wanted = 2 * max(0, min(self.voice.room, AHEAD - self.voice.queued))
            first = 2 * (self.start + self.fed) % len(music)
            part = music[first : first + wanted]
            self.voice.say(part + music[: wanted - len(part)])
            self.fed += wanted // 2
        elif self.voice.queued:
            self.voice.say(array("h"))
        else:
            self.voice.rest()


class Jukebox(QObject):
    """A piece goes on from where it stopped. Those named alike up to a "-" share that place."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.gain = 1.0
        self._decks: list[Deck] = []
        self._wanted, self._duck = "", 1.0
        self._places: dict[str, int] = {}
        self._loading: set[str] = set()
        self._worker = Worker()
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._step)

    def use(self, voices: Sequence[Voice]) -> None:
        """With no voices, it falls silent at once."""
        self._timer.stop()
        for deck in self._decks:
            self._take_off(deck)
            deck.voice.rest()
        self._decks = [Deck(voice) for voice in voices]
        self.play(self._wanted)

    def play(self, piece: str) -> None:
        """With no name, it fades out. A piece is in memory only while it plays."""
        self._wanted = piece
        if piece and self._decks and not self._deck_of(piece) and piece not in self._loading:
            self._loading.add(piece)
            self._worker.run(
                lambda: samples.music(piece), lambda job: self._put_on(piece, job.result())
            )
        self._step()

    def duck(self) -> None:
        self._duck = DUCKED
        self._step()

    def close(self) -> None:
        self._wanted = ""
        self.use(())
        self._worker.close()

    def _deck_of(self, piece: str) -> Deck | None:
        return next((deck for deck in self._decks if deck.music and deck.piece == piece), None)

    def _put_on(self, piece: str, music: Samples) -> None:
        self._loading.remove(piece)
        if piece == self._wanted and self._decks and music:
            for each in self._decks:
                self._note_place(each)
            deck = min(self._decks, key=lambda each: (each.level, each.voice.queued))
            self._take_off(deck)
            deck.piece, deck.music = piece, music
            deck.start = self._places.get(piece.partition("-")[0], 0)
            # A variation joins in time, after what is left in its voice.
            if any(each.music for each in self._decks if each is not deck):
                deck.start += deck.voice.queued
            self._step()

    def _note_place(self, deck: Deck) -> None:
        if deck.music:
            self._places[deck.piece.partition("-")[0]] = deck.place

    def _take_off(self, deck: Deck) -> None:
        self._note_place(deck)
        deck.piece, deck.music, deck.level, deck.fed = "", None, 0, 0

    @Slot()
    def _step(self) -> None:
        self._duck = min(1, self._duck + DUCK_STEP)
        next_up = self._deck_of(self._wanted)
        # The last piece plays on until the next can be heard.
        is_waiting = self._wanted in self._loading or (next_up and not next_up.has_begun)
        for deck in sorted(self._decks, key=lambda each: each is next_up):
            if deck is next_up and not is_waiting:
                room = 1 - sum(other.level for other in self._decks if other is not deck)
                deck.level = min(room, deck.level + FADE_STEP)
            elif not is_waiting:
                deck.level = max(0, deck.level - FADE_STEP)
                if not deck.level:
                    self._take_off(deck)
            deck.voice.set_gain(deck.level * self._duck * self.gain)
            deck.feed()
        if any(deck.music or deck.voice.queued for deck in self._decks):
            is_steady = next_up and next_up.level == 1 and self._duck == 1
            self._timer.start(FEED_MS if is_steady else FADE_MS)
        else:
            self._timer.stop()
