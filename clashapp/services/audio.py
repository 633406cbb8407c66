"""Plays the compiled sounds on the default output, or nothing while there is no output."""

import sys

from PySide6.QtCore import QLoggingCategory, QObject, QTimer, Slot

from clashapp.services.sound.effects import EffectPlayer
from clashapp.services.sound.jukebox import Jukebox
from clashapp.services.sound.levels import CEILING, MUSIC_PEAK
from clashapp.services.sound.output import Output, Voice

EFFECT_VOICES = 8
# Longer than any effect.
REST_MS = 4000
# The pan of the player's side, and of the enemy's.
LEFT, RIGHT = -0.4, 0.4


def output_type() -> type[Output]:
    """Raises ImportError where the system lacks Qt Multimedia's libraries, so no QML uses it."""
    from clashapp.services.sound.qt_output import QtOutput  # It decodes the music in any case.
    from clashapp.services.sound.sdl_output import SdlOutput

    return SdlOutput if sys.platform == "linux" else QtOutput


class Audio(QObject):
    """Silent until `start`, so that loading Qt Multimedia never delays the first frame."""

    def __init__(self) -> None:
        super().__init__()
        QLoggingCategory.setFilterRules("qt.multimedia.*.info=false\nqt.multimedia.sym*=false")
        self._output: Output | None = None
        self._voices: list[Voice] = []
        self._effects: EffectPlayer | None = None
        self._jukebox = Jukebox(self)
        self._piece, self._silenced, self._effects_gain = "", False, 1.0
        self._resting = QTimer(self, singleShot=True, interval=REST_MS)
        self._resting.timeout.connect(self._rest)

    def set_volumes(self, music: int, effects: int) -> None:
        """In percent. The ear hears the square of that as even steps."""
        self._jukebox.gain, self._effects_gain = (music / 100) ** 2, (effects / 100) ** 2
        self._jukebox.play(self._piece)

    def start(self) -> None:
        try:
            self._output = output_type()(EFFECT_VOICES + 2, self)
        except ImportError:
            return
        self._output.changed.connect(self._take_voices)
        self._output.start()

    def close(self) -> None:
        self._jukebox.close()
        if self._output:
            self._output.close()
        self._resting.stop()

    def play(self, name: str, pan: float = 0) -> None:
        """`pan` runs from -1 on the left to 1 on the right."""
        if self._effects and not self._silenced:
            headroom = CEILING - MUSIC_PEAK * self._jukebox.gain
            effect = self._effects.play(name, pan, self._effects_gain, headroom)
            if effect and effect.ducks and self._effects_gain:
                self._jukebox.duck()
            self._resting.start()

    def silence(self, silenced: bool) -> None:
        if silenced != self._silenced:
            self._silenced = silenced
            self._hand_out_decks()

    def play_music(self, name: str) -> None:
        """Fades over to a piece and loops it, or with an empty name fades out."""
        self._piece = name
        self._jukebox.play(name)

    @Slot()
    def _take_voices(self) -> None:
        self._voices = self._output.voices if self._output else []
        self._effects = EffectPlayer(self._voices[:EFFECT_VOICES]) if self._voices else None
        self._hand_out_decks()
        self._resting.start()

    def _hand_out_decks(self) -> None:
        self._jukebox.use(() if self._silenced else self._voices[EFFECT_VOICES:])

    @Slot()
    def _rest(self) -> None:
        for voice in self._voices[:EFFECT_VOICES]:
            voice.rest()
