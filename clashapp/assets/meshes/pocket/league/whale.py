"""Drizzlefin, a sky whale whose spout holds up a rain cloud, and Stormfluke, who rides thunder."""

from clashapp.assets.meshes.features import WHITE, eye, grin, on_ball, stroke
from clashapp.assets.meshes.mesh import Figure, Mesh, joined
from clashapp.assets.meshes.pocket.parts import (
    GOLD,
    bolt,
    fan,
    glare,
    limbs,
    motes,
    mounted,
    moved,
    spike,
)
from clashapp.assets.meshes.shapes import ball, lathe, plate, tube

BLUE, DEEP, BELLY, WATER = "#48b4f0", "#2f6fe0", "#f0fcff", "#8ff0ff"
RADIUS, MIDDLE, FRONT = 0.95, 1.35, 0.25


def cloud(colour: str = "#ffffff") -> Mesh:
    puffs = (0, 0.1, 0, 0.38), (0.42, 0, 0.05, 0.28), (-0.42, 0, 0, 0.3), (0, -0.02, 0.3, 0.26)
    return joined(ball(colour, r, r * 0.8, r, sides=8).at(*spot) for *spot, r in puffs).glowing(0.5)


def _drop(size: float) -> Mesh:
    outline = (0, -0.6), (0.5, -0.4), (0.55, 0), (0, 1.1)
    return lathe(WATER, *outline, sides=6).scaled(size).glowing(0.8)


def _fin(length: float) -> Mesh:
    outline = (0, -0.22), (0.45, -0.3), (0.85, -0.2), (1.1, 0.05), (0.6, 0.24), (0, 0.2)
    fin = plate(DEEP, 0.09, *outline).tinted(WATER, lambda x, y, z: x * 1.4 - 0.7)
    return fin.scaled(length).glowing(0.3)


def _face(feature: Mesh, yaw: float = 0, pitch: float = 0) -> Mesh:
    return on_ball(feature, RADIUS * 0.99, yaw, pitch).at(y=MIDDLE, z=FRONT)


def _hull(flank: str, back: str) -> Mesh:
    hull = ball(flank, RADIUS, sides=26).warped(
        lambda x, y, z: (x, y * 0.94, z * (1.35 if z < 0 else 1))
    )
    hull = hull.tinted(back, lambda x, y, z: y * 1.1 - 0.3).tinted(
        BELLY, lambda x, y, z: -1.2 - y * 7
    )
    return hull.at(y=MIDDLE, z=FRONT).glowing(0.25)


def _tail(flank: str, back: str) -> Mesh:
    spine = (0, 1.3, -0.6, 0.62), (0, 1.25, -1.2, 0.4), (0, 1.55, -1.65, 0.24), (0, 2, -1.8, 0.14)
    tail = tube(flank, *spine, sides=12, steps=3).tinted(back, lambda x, y, z: y - 1.3)
    return tail.glowing(0.25).hinged(0, 1.3, -0.6)


def drizzlefin() -> Figure:
    freckles = joined(
        _face(ball(BELLY, size, size, 0.03, sides=6).at(z=-0.03), yaw, pitch)
        for yaw, pitch, size in ((62, 36, 0.08), (80, 26, 0.06), (84, 44, 0.07))
    )
    blush = _face(ball("#ffa8c8", 0.15, 0.09, 0.03, sides=8), 50, -6)
    brows = _face(stroke("#1c3c90", 0.26, 0.035, -0.04).turned(z=-12).at(z=-0.02), 31, 33)
    dorsal = _fin(0.6).turned(z=50, y=90).at(0, MIDDLE + 0.62, -0.5)
    left = _fin(0.95).turned(x=-40).turned(z=-24, y=12).at(0.8, 1.05, 0.3).hinged(0.8, 1.05, 0.3)
    spout = tube(WATER, (0, 0, 0, 0.07), (0, 0.3, 0, 0.08), (0, 0.58, 0, 0.18)).glowing(0.7)
    rain = joined(_drop(0.11).at(x, y, 0.1) for x, y in ((0.45, 0.25), (-0.45, 0.32), (0.26, 0.38)))
    top = MIDDLE + 0.86
    return {
        "body": (
            _hull(BLUE, DEEP) + (freckles + blush + brows).paired().glowing(0.4) + dorsal
        ).hinged(0, 1.2, 0),
        "eyes": _face(eye(0.22, "#6a48d8", 0.42), 31, 11).paired().hinged(0, MIDDLE + 0.18, 1.05),
        "mouth": _face(grin(0.56, 0.24).turned(x=8).at(z=0.04), 0, -7).hinged(
            0, MIDDLE - 0.12, 1.2
        ),
        "left": left,
        "right": left.mirrored(),
        "crest": (spout + cloud().at(y=0.76) + rain).at(0, top, 0.3).hinged(0, top, 0.3),
        "tail": _tail(BLUE, DEEP),
        "tip": _fin(0.8).turned(z=32).paired().turned(y=35).at(0, 2, -1.8).hinged(0, 2, -1.8),
        "orbit": joined(_drop(0.14).at(y=y, z=1.45).turned(y=y * 600) for y in (0.4, 0.6, 0.8)),
    }


def stormfluke() -> Figure:
    flank, back, thunder = "#2f68d8", "#182868", "#8890c0"
    horn = _face(bolt(GOLD, 1.35).turned(y=90).turned(x=62).scaled(2, 1, 1).at(z=-0.1), 0, 36)
    stripes = joined(
        _face(bolt(GOLD, 0.6).turned(z=-70).at(-0.2, 0, 0.03), yaw, pitch)
        for yaw, pitch in ((72, 8), (66, 32))
    )
    teeth = joined(
        spike(WHITE, (x, -0.02, 0.04), (x, -0.17, 0.05), 0.06) for x in (0.08, 0.22, 0.36)
    )
    maw = (grin(0.95, 0.34) + teeth.paired().glowing(0.6)).warped(
        lambda x, y, z: (x, y + 0.3 * x * x, z + 0.1 + 0.2 * y - 0.35 * x * x)
    )
    dorsal = _fin(1).turned(z=58, y=90).at(0, MIDDLE + 0.55, -0.45)
    figure = {
        "body": (_hull(flank, back) + horn + stripes.paired() + dorsal).hinged(0, 1.2, 0),
        "eyes": _face(glare(0.23, GOLD, 0.5, 0.45, BELLY), 33, 13).paired(),
        "mouth": _face(maw, 0, -8),
    }
    figure = moved(figure, lambda part: part.scaled(1, 0.98, 1.12).at(y=0.55, z=0.1))
    pinions = joined(
        _fin(length).scaled(1, 0.7, 1).turned(z=tilt).at(z=-tilt / 400)
        for length, tilt in ((1.2, 40), (1.05, 8), (0.9, -28))
    )
    puffs = joined(
        ball(thunder, size, size * 0.75, size, sides=7).at(0, y, 0.72).turned(y=yaw)
        for size, y, yaw in (
            (0.42, 0, 0),
            (0.33, 0.12, 50),
            (0.45, 0, 105),
            (0.36, 0.1, 155),
            (0.46, 0.02, 205),
            (0.34, 0.14, 258),
            (0.4, 0, 308),
        )
    )
    storm = puffs.tinted(WHITE, lambda x, y, z: y * 1.8).tinted(back, lambda x, y, z: -y * 3)
    storm = storm.glowing(0.4) + bolt(GOLD, 0.62).turned(z=205).at(0.8, -0.1, 0.2).around(4, 10)
    flukes = fan(_fin(0.92).turned(z=90), -55, 55) + bolt(GOLD, 0.8)
    return (
        figure
        | limbs(mounted(pinions.turned(x=-25, y=8), 0.68, 1.65, 0.25))
        | {
            "crest": mounted(storm, 0, 0.68, 0),
            "tail": _tail(flank, back).at(y=-1.3).scaled(1, 1.5, 0.89).at(y=1.85),
            "tip": mounted(flukes.turned(y=35), 0, 2.85, -1.6),
            "orbit": motes(_drop(0.15), 1.5, 0.5, 0.9, 0.7, 1.1),
        }
    )
