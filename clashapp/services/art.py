"""Pictures that QML asks for by address: parts of SVG drawings, and coloured glows."""

from functools import cache

from PySide6.QtCore import QBuffer, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QImageWriter, QPainter, QRadialGradient, QTransform
from PySide6.QtQuick import QQuickImageProvider
from PySide6.QtSvg import QSvgRenderer

GLOW_SIZE = QSize(96, 96)
GLOW_FALLOFF = ((0, 1), (0.3, 0.55), (0.65, 0.14), (1, 0))
# A picture's side is a multiple of this many pixels, so a box in these steps has whole pixels.
BOX_STEPS = 16


@cache
def box_of(drawing: str, part: str) -> QRectF:
    """Where a part lies, with a margin, in shares of the page."""
    renderer = QSvgRenderer(f":/qml/{drawing}.svg")
    steps = BOX_STEPS / renderer.defaultSize().width()
    bounds = QTransform.fromScale(steps, steps).mapRect(renderer.boundsOnElement(part))
    box = bounds.adjusted(-0.1, -0.1, 0.1, 0.1).toAlignedRect() & QRect(0, 0, BOX_STEPS, BOX_STEPS)
    return QTransform.fromScale(1 / BOX_STEPS, 1 / BOX_STEPS).mapRect(QRectF(box))


class PartProvider(QQuickImageProvider):
    """`image://part/ladder/art/imp/head` is the group `head` of `qml/ladder/art/imp.svg`.

    A part keeps its place on the page. Two parts are special: `silhouette` is the whole drawing
    in white, and `portrait` is what lies inside the drawing's invisible circle of that name.
    An address that ends in `/cut` gives only the part's `box_of`, which is less to draw.
    """

    def __init__(self) -> None:
        super().__init__(QQuickImageProvider.ImageType.Image)

    def requestImage(self, address: str, _size: QSize, wanted: QSize) -> QImage:
        drawing, _, part = address.removesuffix("/cut").rpartition("/")
        renderer = QSvgRenderer(f":/qml/{drawing}.svg")
        page = renderer.defaultSize()
        image = _blank(page if wanted.isEmpty() else wanted)
        with QPainter(image) as painter:
            if part == "silhouette":
                renderer.render(painter)
                painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
                painter.fillRect(image.rect(), Qt.GlobalColor.white)
            elif part == "portrait":
                _paint_portrait(painter, renderer, image.size())
            else:
                scale = image.width() / page.width()
                bounds = QTransform.fromScale(scale, scale).mapRect(renderer.boundsOnElement(part))
                renderer.render(painter, part, bounds)
        if address.endswith("/cut"):
            to_pixels = QTransform.fromScale(image.width(), image.height())
            return image.copy(to_pixels.mapRect(box_of(drawing, part)).toAlignedRect())
        return image


class GlowProvider(QQuickImageProvider):
    """`image://glow/ffcf5c` is a soft round light of that colour."""

    def __init__(self) -> None:
        super().__init__(QQuickImageProvider.ImageType.Image)

    def requestImage(self, address: str, _size: QSize, _wanted: QSize) -> QImage:
        image = _blank(GLOW_SIZE)
        light = QRadialGradient(QRectF(image.rect()).center(), image.width() / 2)
        for distance, strength in GLOW_FALLOFF:
            colour = QColor(f"#{address}")
            colour.setAlphaF(colour.alphaF() * strength)
            light.setColorAt(distance, colour)
        with QPainter(image) as painter:
            painter.fillRect(image.rect(), light)
        return image


def as_url(image: QImage) -> str:
    """A small picture as an address for a QML Image."""
    file = QBuffer()
    QImageWriter(file, b"bmp").write(image)
    return "data:image/bmp;base64," + file.data().toBase64().toStdString()


def _blank(size: QSize) -> QImage:
    image = QImage(size, QImage.Format.Format_RGBA8888_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    return image


def _paint_portrait(painter: QPainter, renderer: QSvgRenderer, size: QSize) -> None:
    square = _blank(size)
    renderer.setViewBox(renderer.boundsOnElement("portrait"))
    with QPainter(square) as square_painter:
        renderer.render(square_painter)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(square)
    painter.drawEllipse(square.rect())
