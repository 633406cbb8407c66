"""Plays the compiled sounds, or nothing where there is no audio device or library."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QDir, QLoggingCategory, QObject, QUrl

if TYPE_CHECKING:
    from PySide6.QtMultimedia import QSoundEffect


class Audio(QObject):
    """Silent until `start`, so that loading Qt Multimedia never delays the first frame."""

    def __init__(self) -> None:
        super().__init__()
        self._sounds: dict[str, QSoundEffect] = {}

    def start(self) -> None:
        QLoggingCategory.setFilterRules("qt.multimedia.*.info=false\nqt.multimedia.sym*=false")
        try:
            # The import fails where the system lacks its libraries, which is why no QML uses it.
            from PySide6.QtMultimedia import QMediaDevices, QSoundEffect
        except ImportError:
            return
        if not QMediaDevices.audioOutputs():
            return
        for file in QDir(":/sounds").entryInfoList():
            sound = self._sounds[file.baseName()] = QSoundEffect(self)
            sound.setSource(QUrl("qrc" + file.filePath()))

    def play(self, name: str) -> None:
        # Each call starts a voice of its own in Qt's mixer, so a sound may overlap itself.
        if sound := self._sounds.get(name):
            sound.play()
