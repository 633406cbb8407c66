"""Whole files, through Qt, which also reaches Android's `content:` addresses."""

from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QBuffer, QFile, QIODevice, QSaveFile, QUrl
from PySide6.QtGui import QImage, QImageWriter


def path_of(file: QUrl) -> str:
    return file.toLocalFile() or file.toString()


def read(path: str, most_bytes: int) -> bytes:
    file = QFile(path)
    if not file.open(QIODevice.OpenModeFlag.ReadOnly):
        raise OSError(file.errorString())
    # Qt sets aside room for as much as is asked for. A stream's size is not known, and is 0.
    return bytes(file.read(min(most_bytes, file.size() or most_bytes)).data())


def write(path: str, data: bytes) -> bool:
    """Every file that the app writes goes through here, and is the old one or the whole new one."""
    file = QSaveFile(path)
    file.setDirectWriteFallback(path.startswith("content:"))
    if not file.open(QIODevice.OpenModeFlag.WriteOnly):
        return False
    # When the disk fills in mid-write, Qt sees no error, and would commit the part that fitted.
    if file.write(data) != len(data) or not file.flush():
        file.cancelWriting()
        return False
    return file.commit()


def write_with_folders(path: Path, data: bytes) -> bool:
    with suppress(OSError):  # The write then fails too, and says so.
        path.parent.mkdir(parents=True, exist_ok=True)
    return write(str(path), data)


def write_picture(path: str, picture: QImage, kind: str) -> bool:
    """The kind is a file name's suffix, such as "png"."""
    encoded = QBuffer()
    if not QImageWriter(encoded, kind.encode()).write(picture):
        return False
    return write(path, bytes(encoded.data().data()))
