"""QR codes: drawing one, and finding one in a picture."""

from typing import Any

from PySide6.QtCore import QBuffer, QByteArray, QFile, QFileInfo, QSize, Qt
from PySide6.QtGui import QImage, QImageReader, QPainter

from clashapp.services.storage.unreadable import unreadable_text
from clashapp.text import tr

MOST_PIXELS = 50_000_000
QUIET_MODULES = 4
# What the transparent parts of a picture may stand for. zxing reads light on dark by itself.
GROUNDS = (Qt.GlobalColor.white, Qt.GlobalColor.black)


class Unreadable(Exception):
    """The text is written for the player."""


def draw(text: str, module_pixels: int = 1) -> QImage:
    """Dark on white, with the quiet zone that scanners need."""
    import qrcode

    code = qrcode.QRCode(border=QUIET_MODULES)
    code.add_data(text)
    rows = code.get_matrix()
    side, pixels = len(rows), bytes(0 if dark else 255 for row in rows for dark in row)
    image = QImage(pixels, side, side, side, QImage.Format.Format_Grayscale8).copy()
    return image.scaled(image.size() * module_pixels)


def _check_size(size: QSize) -> None:
    if size.width() * size.height() > MOST_PIXELS:
        raise Unreadable(tr("That picture is over 50 megapixels. Crop it to the QR code."))


def load(source: str | QByteArray) -> QImage:
    """Reads a file, given by its path or as its bytes."""
    file = QFile(source) if isinstance(source, str) else QBuffer(source)
    if isinstance(source, str) and not file.open(QFile.OpenModeFlag.ReadOnly):
        raise Unreadable(unreadable_text(source, QFileInfo(source).fileName()))
    reader = QImageReader(file)
    reader.setDecideFormatFromContent(True)
    _check_size(reader.size())
    if (image := reader.read()).isNull():
        if reader.error() is QImageReader.ImageReaderError.InvalidDataError:
            raise Unreadable(tr("That picture is damaged or cut short."))
        raise Unreadable(tr("That file cannot be read as a picture. Try a PNG or a JPEG."))
    return image


def scan(image: QImage) -> str:
    """The text of every QR code in the picture, a line each."""
    _check_size(image.size())
    try:
        import zxingcpp
    except ImportError:
        raise Unreadable(tr("Scan the code with this device's own camera app.")) from None

    only_qr = zxingcpp.BarcodeFormats(zxingcpp.BarcodeFormat.QRCode)
    for ground in GROUNDS if image.hasAlphaChannel() else GROUNDS[:1]:
        grey = _in_grey(image, ground)
        size = grey.width(), grey.height()
        pixels: Any = grey.constBits()  # Any buffer serves, though the stubs ask for NumPy's.
        view = zxingcpp.ImageView(pixels, *size, zxingcpp.ImageFormat.Lum, grey.bytesPerLine())
        if codes := zxingcpp.read_barcodes(view, only_qr):
            return "\n".join(code.text for code in codes)
    raise Unreadable(tr("No QR code was found in that picture."))


def _in_grey(image: QImage, ground: Qt.GlobalColor) -> QImage:
    grey = QImage(image.size(), QImage.Format.Format_Grayscale8)
    grey.fill(ground)
    with QPainter(grey) as painter:
        painter.drawImage(grey.rect(), image)
    return grey
