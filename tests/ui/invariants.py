"""What the driver checks after every step of every test."""

from typing import NamedTuple

import shiboken6
from PySide6.QtCore import QRectF
from PySide6.QtQuick import QQuickItem

# These lie over the fight because the player asked for them, or pass it within a moment.
WANTED_ON_TOP = ("dialogPanel", "tipBubble", "flyingCard")
EVERYWHERE = QRectF(-1e5, -1e5, 2e5, 2e5)


class Drawn(NamedTuple):
    item: object
    box: QRectF
    # The item, and those that hold it.
    lineage: tuple


def painted(item, x=0.0, y=0.0, zoom=1.0, opacity=1.0, lineage=(), clip=EVERYWHERE):
    """Texts, panels and marks, in the order of drawing. Shakes and bumps are left out."""
    lineage = (*lineage, item)
    box, drawn = QRectF(x, y, item.width() * zoom, item.height() * zoom), []
    if item.objectName() == "keepClear" or _is_text(item) or _is_solid(item):
        drawn.append(Drawn(item, _inked(item, box) & clip, lineage))
    clip = clip & box if item.clip() else clip
    for child in sorted(filter(QQuickItem.isVisible, item.childItems()), key=QQuickItem.z):
        seen, name = opacity * child.opacity(), child.objectName()
        if seen > 0.2 and name not in WANTED_ON_TOP:
            at = x + child.x() * zoom, y + child.y() * zoom
            scale = child.scale() if name == "hud" else 1
            drawn += painted(child, *at, zoom * scale, seen, lineage, clip)
    return drawn


def _is_solid(item):
    return item.inherits("QQuickRectangle") and item.property("color").alphaF() > 0.5


def covered_figures(window):
    """What a text, or the panel under one, hides of a fight's intent, HP, energy or banner."""
    drawn = painted(window.contentItem())
    marks = [(at, each) for at, each in enumerate(drawn) if each.item.objectName() == "keepClear"]
    if not marks:
        return []
    texts = [each for each in drawn if each.item.property("text") and _is_text(each.item)]
    faults = []
    for at, mark in marks:
        owner, area = mark.item.parentItem(), mark.box.adjusted(3, 3, -3, -3)
        for above in drawn[at + 1 :] if area.isValid() else []:
            if owner not in above.lineage and above.box.intersects(area):
                said = [t.item.property("text") for t in texts if above.item in t.lineage]
                shown = [t.item.property("text") for t in texts if owner in t.lineage]
                faults += [f"{said} covers {shown or owner}"] if said else []
    return faults


def _is_text(item):
    return item.inherits("QQuickText")


def _inked(item, box):
    """A label may be wider than its words, and a round panel leaves its corners free."""
    if _is_text(item) and item.width():
        spare = box.width() * max(0, 1 - item.property("contentWidth") / item.width())
        return box.adjusted(spare / 2, 0, -spare / 2, 0)
    corner = 0.15 * box.width() if item.property("radius") == item.width() / 2 else 0
    return box.adjusted(corner, corner, -corner, -corner)


def is_shown(item):
    return shiboken6.isValid(item) and item.isVisible()


def is_open(panel):
    while not panel.inherits("QQuickPopupItem"):
        panel = panel.parentItem()
    return panel.parent().property("opened")
