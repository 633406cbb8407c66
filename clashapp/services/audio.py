"""Plays the compiled sounds on the default output, or nothing while there is no output."""

import sys
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QLoggingCategory, QObject, QTimer, Slot

from clashapp.services.sound.levels import CEILING, MUSIC_PEAK

if TYPE_CHECKING:
    from clashapp.services.sound.effects import EffectPlayer
    from clashapp.services.sound.music_player import MusicPlayer
    from clashapp.services.sound.output import Channel, Output

EFFECT_CHANNELS = 8
# The effects' channels pause after this much silence. It is longer than any effect.
PAUSE_AFTER_MS = 4000
# The pan of the player's side, and of the enemy's.
LEFT, RIGHT = -0.4, 0.4


def output_type() -> "type[Output]":
    """Raises ImportError where the system lacks Qt Multimedia's libraries, so no QML uses it."""
    from clashapp.services.sound.qt_output import QtOutput  # It decodes the music in any case.
    from clashapp.services.sound.sdl_output import SdlOutput

    return SdlOutput if sys.platform == "linux" else QtOutput


class Audio(QObject):
    """Silent until `start`, so that loading the sound code never delays the first frame."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        QLoggingCategory.setFilterRules("qt.multimedia.*.info=false\nqt.multimedia.sym*=false")
        self._output: Output | None = None
        self._channels: list[Channel] = []
        self._effects: EffectPlayer | None = None
        self._piece, self._silenced = "", False
        self._music_gain = self._effects_gain = 1.0
        self._pausing = QTimer(self, singleShot=True, interval=PAUSE_AFTER_MS)
        self._pausing.timeout.connect(self._pause_effects)

    @cached_property
    def _music(self) -> "MusicPlayer":
        from clashapp.services.sound.music_player import MusicPlayer

        return MusicPlayer(self)

    def set_volumes(self, music: int, effects: int) -> None:
        """In percent. The gain is the square, so that equal steps sound equally large."""
        self._music_gain, self._effects_gain = (music / 100) ** 2, (effects / 100) ** 2
        self._follow_piece()

    def start(self) -> None:
        try:
            self._output = output_type()(EFFECT_CHANNELS + 2, self)
        except ImportError:
            return
        self._output.changed.connect(self._take_channels)
        self._follow_piece()
        self._output.start()

    def close(self) -> None:
        if self._output:
            self._music.close()
            self._output.close()
        self._pausing.stop()

    def play(self, name: str, pan: float = 0) -> None:
        """`pan` runs from -1 on the left to 1 on the right."""
        if self._effects and not self._silenced:
            headroom = CEILING - MUSIC_PEAK * self._music_gain
            effect = self._effects.play(name, pan, self._effects_gain, headroom)
            if effect and effect.ducks and self._effects_gain:
                self._music.duck()
            self._pausing.start()

    def silence(self, silenced: bool) -> None:
        if silenced != self._silenced:
            self._silenced = silenced
            self._assign_music_channels()

    def play_music(self, name: str) -> None:
        """Fades over to a piece and loops it, or with an empty name fades out."""
        self._piece = name
        self._follow_piece()

    def _follow_piece(self) -> None:
        if self._output:
            self._music.gain = self._music_gain
            self._music.play(self._piece)

    @Slot()
    def _take_channels(self) -> None:
        from clashapp.services.sound.effects import EffectPlayer

        self._channels = self._output.channels if self._output else []
        self._effects = EffectPlayer(self._channels[:EFFECT_CHANNELS]) if self._channels else None
        self._assign_music_channels()
        self._pausing.start()

    def _assign_music_channels(self) -> None:
        if self._output:
            self._music.use(() if self._silenced else self._channels[EFFECT_CHANNELS:])

    @Slot()
    def _pause_effects(self) -> None:
        for channel in self._channels[:EFFECT_CHANNELS]:
            channel.pause()
