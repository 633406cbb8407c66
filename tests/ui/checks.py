"""What must be true of every screen."""

import re
from itertools import combinations

from PySide6.QtGui import QColor, QFontMetricsF

SIZES = [(1280, 720), (390, 844), (360, 640), (640, 360)]
# Texts that show for a moment, over whatever is there.
PASSING = ("pop", "toast", "call")


def _scrolls_into_view(item):
    while item := item.parentItem():
        if item.inherits("QQuickFlickable") and item.property("interactive"):
            return True
    return False


def _frame_of(item):
    """The nearest button or panel round a label."""
    while (item := item.parentItem()) and not item.inherits("QQuickFlickable"):
        if item.inherits("QQuickAbstractButton") or item.inherits("QQuickRectangle"):
            return item
    return None


def layout_faults(player, root=None):
    """Text that is cut off, leaves its frame or is too small, and buttons too small to touch."""
    if not _misfits(player, root):
        return []
    player.wait_frames(1)  # Layouts follow a change only when a frame is drawn.
    return _misfits(player, root)


def _misfits(player, root):
    faults = []
    labels = [label for label in player.labels(root) if label.objectName() != "pop"]
    for item in labels + player.buttons(root):
        box, name = player.box(item), item.property("text")
        sideways = box.left() < -1 or box.right() > player.window.width() + 1
        if sideways or not (player.shows_whole(item) or _scrolls_into_view(item)):
            faults.append(f"off screen: {name}")
        if not item.inherits("QQuickText") and min(item.width(), item.height()) < 44:
            faults.append(f"too small to touch: {name}")
    for label in (label for label in labels if label.property("size")):
        name, frame = label.property("text"), _frame_of(label)
        if label.property("truncated") or label.property("contentWidth") > label.width() + 1:
            faults.append(f"cut off: {name}")
        if frame and not player.box(frame).adjusted(-2, -2, 2, 2).contains(player.box(label)):
            faults.append(f"out of its frame: {name}")
        if label.property("size") < 12:
            faults.append(f"too small to read: {name}")
    return faults


def overlapping_buttons(player, root=None):
    """A hand's cards are meant to overlap, and what scrolls passes under the rest."""
    buttons = [
        (button.property("text"), player.box(button).adjusted(2, 2, -2, -2))
        for button in player.buttons(root)
        if button.objectName() != "handCard" and not _scrolls_into_view(button)
    ]
    pairs = combinations(buttons, 2)
    return [f"{one} lies on {other}" for (one, box), (other, its) in pairs if box.intersects(its)]


def broken_words(player, root=None):
    """Words that are wider than their label, and so are cut in two. Chinese may break anywhere."""
    return [
        f"broken: {word}"
        for label in player.labels(root)
        if label.property("lineCount") > 1
        for word in re.findall(r"(?<![\w#/])[^\W\d_\u3000-\u9fff]+", label.property("text"))
        if QFontMetricsF(_drawn_font(label)).horizontalAdvance(word) > label.width() + 1
    ]


def _drawn_font(label):
    font = label.property("font")
    font.setPixelSize(label.property("fontInfo").property("pixelSize").toInt())
    return font


def share_of_pixels(picture, matches, area=None):
    """The share of an area whose colour matches, from a sample of every third pixel."""
    area = area or picture.rect()
    colours = [
        QColor(picture.pixel(x, y))
        for x in range(area.left(), area.right(), 3)
        for y in range(area.top(), area.bottom(), 3)
    ]
    return sum(map(matches, colours)) / len(colours)


def is_gold(colour):
    return colour.red() > 190 and colour.green() > 130 and colour.blue() < colour.red() - 60


def _ink(player, label):
    """Where its words lie, less the space above and below the letters."""
    box = label.boundingRect()
    return label.mapRectToScene(box.adjusted(1, 4, -1, -4))


def _surface(item):
    """The scrolling area or the card that it is on. These may pass under others."""
    while item := item.parentItem():
        if item.inherits("QQuickFlickable") or item.objectName() == "handCard":
            return item
    return None


def _is_faded(item):
    return bool(item) and (item.opacity() == 0 or _is_faded(item.parentItem()))


def overlapping_labels(player, root=None):
    labels = [
        (label.property("text"), _surface(label), _ink(player, label))
        for label in player.labels(root)
        if label.property("size") and label.objectName() not in PASSING and not _is_faded(label)
    ]
    return [
        f"{one} lies on {other}"
        for (one, surface, box), (other, its_surface, its) in combinations(labels, 2)
        if surface is its_surface and box.intersects(its)
    ]
