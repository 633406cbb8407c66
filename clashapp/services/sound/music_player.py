"""Loops the music on two tracks, so that one piece can fade into another."""

from array import array
from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QObject, QTimer, Slot

from clashapp.services.sound import samples
from clashapp.services.sound.output import Channel
from clashapp.services.sound.samples import RATE, Samples
from clashapp.services.worker import Worker

# The frames of music kept queued: enough to play on while opening a game blocks the event loop.
AHEAD = 3 * RATE // 2
FEED_MS, FADE_MS = 400, 30
# For each step of `FADE_MS`: a fade takes 0.75 s, and a duck is over after 1.2 s.
FADE_STEP, DUCK_STEP = 0.04, 0.014
DUCKED = 0.45


@dataclass(slots=True)
class Track:
    channel: Channel
    piece: str = ""
    music: "Samples | None" = None
    level: float = 0
    # The frames of this piece that the channel has been given.
    fed: int = 0
    start: int = 0

    @property
    def place(self) -> int:
        return self.start + max(0, self.fed - self.channel.queued)

    @property
    def has_begun(self) -> bool:
        """A channel cannot drop what is left of the piece before, and plays that out in silence."""
        return self.fed >= max(1, self.channel.queued)

    def feed(self) -> None:
        if music := self.music:
            wanted = 2 * max(0, min(self.channel.room, AHEAD - self.channel.queued))
            first = 2 * (self.start + self.fed) % len(music)
            part = music[first : first + wanted]
            self.channel.play(part + music[: wanted - len(part)])
            self.fed += wanted // 2
        elif self.channel.queued:
            self.channel.play(array("h"))
        else:
            self.channel.pause()


class MusicPlayer(QObject):
    """A piece resumes where it stopped. A variation, such as "anthem-boss", shares its place."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.gain = 1.0
        self._tracks: list[Track] = []
        self._wanted, self._duck = "", 1.0
        self._places: dict[str, int] = {}
        self._loading: set[str] = set()
        self._worker = Worker(self)
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._step)

    def use(self, channels: Sequence[Channel]) -> None:
        """With no channels, it falls silent at once."""
        self._timer.stop()
        for track in self._tracks:
            self._unload(track)
            track.channel.pause()
        self._tracks = [Track(channel) for channel in channels]
        self.play(self._wanted)

    def play(self, piece: str) -> None:
        """With no name, it fades out. A piece is in memory only while it plays."""
        self._wanted = piece
        if piece and self._tracks and not self._track_of(piece) and piece not in self._loading:
            self._loading.add(piece)
            self._worker.run(
                lambda: samples.music(piece), lambda job: self._load(piece, job.result())
            )
        self._step()

    def duck(self) -> None:
        self._duck = DUCKED
        self._step()

    def close(self) -> None:
        self._wanted = ""
        self.use(())
        self._worker.close()

    def _track_of(self, piece: str) -> Track | None:
        return next((track for track in self._tracks if track.music and track.piece == piece), None)

    def _load(self, piece: str, music: Samples) -> None:
        self._loading.remove(piece)
        if piece == self._wanted and self._tracks and music:
            for each in self._tracks:
                self._note_place(each)
            track = min(self._tracks, key=lambda each: (each.level, each.channel.queued))
            self._unload(track)
            track.piece, track.music = piece, music
            track.start = self._places.get(piece.partition("-")[0], 0)
            # To stay in time with the other track, skip the frames still queued on this one.
            if any(each.music for each in self._tracks if each is not track):
                track.start += track.channel.queued
            self._step()

    def _note_place(self, track: Track) -> None:
        if track.music:
            self._places[track.piece.partition("-")[0]] = track.place

    def _unload(self, track: Track) -> None:
        self._note_place(track)
        track.piece, track.music, track.level, track.fed = "", None, 0, 0

    @Slot()
    def _step(self) -> None:
        self._duck = min(1, self._duck + DUCK_STEP)
        next_up = self._track_of(self._wanted)
        # The last piece plays on until the next can be heard.
        is_waiting = self._wanted in self._loading or (next_up and not next_up.has_begun)
        for track in sorted(self._tracks, key=lambda each: each is next_up):
            if track is next_up and not is_waiting:
                room = 1 - sum(other.level for other in self._tracks if other is not track)
                track.level = min(room, track.level + FADE_STEP)
            elif not is_waiting:
                track.level = max(0, track.level - FADE_STEP)
                if not track.level:
                    self._unload(track)
            track.channel.set_gain(track.level * self._duck * self.gain)
            track.feed()
        if any(track.music or track.channel.queued for track in self._tracks):
            is_steady = next_up and next_up.level == 1 and self._duck == 1
            self._timer.start(FEED_MS if is_steady else FADE_MS)
        else:
            self._timer.stop()
