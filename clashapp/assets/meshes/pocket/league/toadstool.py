"""Puffcap, a toadstool under a wide and wobbling cap, and Sporegent, the regent of toadstools."""

from clashapp.assets.meshes.features import eye, grin, on_ball, stroke
from clashapp.assets.meshes.mesh import Figure, Mesh, joined
from clashapp.assets.meshes.pocket.dragons import leaf
from clashapp.assets.meshes.pocket.parts import (
    GOLD,
    cloak,
    crown,
    fan,
    glare,
    mounted,
    moved,
    ruff,
    tuft,
)
from clashapp.assets.meshes.shapes import ball, lathe, tube

STEM, CAP, SPOT, MOSS = "#fff0d4", "#f03c64", "#fffaf0", "#4cb84c"
FACE, BRIM = 1.25, 1.95
# The yaw, pitch and size of each spot.
SPOTS = (5, 28, 0.25), (-42, 20, 0.18), (52, 24, 0.2), (-22, 60, 0.2), (75, 58, 0.17)


def cap(colour: str, spots: str = SPOT) -> Mesh:
    """A dome of radius 1 that stands on the origin."""
    dome = (0.9, -0.06), (1, 0.04), (0.97, 0.26), (0.85, 0.53), (0.62, 0.79), (0.32, 0.95), (0, 1)
    gills = lathe("#ffd0a8", (0, 0.05), (0.9, -0.06), sides=20).glowing(0.5)
    half = joined(
        on_ball(ball(spots, size, size, 0.06, sides=8), 0.98, yaw, pitch)
        for yaw, pitch, size in SPOTS
    )
    return lathe(colour, *dome, sides=20).glowing(0.15) + gills + half.glowing(0.45).around(2)


def _face(feature: Mesh, yaw: float = 0, pitch: float = 0) -> Mesh:
    return on_ball(feature, 0.68, yaw, pitch).at(y=FACE)


def _stem() -> Mesh:
    outline = (
        (0, 0.22),
        (0.55, 0.26),
        (0.78, 0.55),
        (0.74, 0.9),
        (0.68, 1.3),
        (0.58, 1.7),
        (0.5, 2.1),
    )
    return lathe(STEM, *outline, sides=18).tinted("#e8c890", lambda x, y, z: 0.9 - y).glowing(0.3)


def puffcap() -> Figure:
    skirt = leaf(MOSS, 0.62).turned(x=90).turned(z=-48).at(0.68, 0.78).around(9, 10)
    blush = _face(ball("#ff9fb0", 0.13, 0.08, 0.04, sides=8).glowing(0.4), 52, -12).paired()
    brows = _face(stroke("#b07848", 0.2, 0.03, -0.03).turned(z=-10), 27, 33).paired()
    arm = tube(STEM, (0.6, 1, 0.1, 0.15), (0.92, 0.98, 0.28, 0.13), (1.12, 1.16, 0.38, 0.15))
    left = arm.glowing(0.3).hinged(0.62, 1, 0.1)
    sprout = tube(MOSS, (0, 0, 0, 0.06), (0.04, 0.28, 0, 0.04)) + (
        leaf("#7fe058", 0.5).turned(z=28).at(0.03, 0.26).paired()
    )
    hat = (cap(CAP).scaled(1.38, 0.92, 1.3) + sprout.at(y=0.88)).turned(x=-15, z=5)
    runner = tube(MOSS, (0, 0.45, -0.6, 0.1), (0, 0.25, -1.05, 0.07), (0, 0.42, -1.4, 0.07))
    bud = tube(STEM, (0, 0, 0, 0.1), (0, 0.3, 0, 0.08)) + cap("#ffb62e").scaled(0.3).at(y=0.28)
    spores = ((0.7, "#d8f59a"), (1.15, "#ffe066"), (1.55, "#d8f59a"), (0.4, "#ffb0d0"))
    return {
        "legs": ball("#b07848", 0.27, 0.2, 0.4).turned(y=16).at(0.4, 0.17, 0.22).paired(),
        "body": (_stem() + skirt + blush + brows).hinged(0, 0.4, 0),
        "eyes": _face(eye(0.2, "#3fae58", 0.42), 26, 9).paired().hinged(0, FACE + 0.1, 0.62),
        "mouth": _face(grin(0.3, 0.19).at(z=0.07), 0, -13).hinged(0, FACE - 0.16, 0.72),
        "left": left,
        "right": left.mirrored(),
        "crest": hat.at(0, BRIM, -0.05).hinged(0, BRIM, 0),
        "tail": runner.hinged(0, 0.45, -0.6),
        "tip": bud.at(0, 0.42, -1.4).hinged(0, 0.42, -1.4),
        "orbit": joined(
            ball(tint, 0.08, sides=6).glowing().at(y=y, z=1.45).turned(y=90 * i)
            for i, (y, tint) in enumerate(spores)
        ),
    }


def _toadstool(colour: str, height: float) -> Mesh:
    """A small plain one, for trimmings."""
    dome = lathe(colour, (0, 0), (0.55, -0.04), (0.42, 0.28), (0, 0.42), sides=7).at(y=0.7)
    stalk = lathe(STEM, (0.14, 0), (0.11, 0.72), sides=5)
    return (stalk.glowing(0.3) + dome.glowing(0.7)).scaled(height)


def sporegent() -> Figure:
    wine, robe, glow = "#b81c5c", "#1f8050", "#7ff0d0"
    brow = _face(tuft(SPOT, SPOT, 0.46, 0.08).turned(z=-74).at(-0.16, 0, 0.03), 26, 28)
    whisker = tube(
        SPOT,
        (0.02, 0, 0.06, 0.07),
        (0.24, -0.1, 0.04, 0.11),
        (0.5, -0.06, -0.04, 0.07),
        (0.62, 0.14, -0.08, 0),
        sides=5,
    )
    nose = _face(ball("#ffb0a0", 0.11, sides=7), 0, -3)
    beard = fan(tuft(SPOT, "#c8d8f0", 0.8, 0.17), 162, 180, 198).turned(x=-24).at(0, 0.98, 0.76)
    hair = ((brow + _face(whisker, 0, -10)).paired() + beard).glowing(0.55)
    figure = puffcap()
    figure["body"] = _stem().tinted("#d8a870", lambda x, y, z: 0.6) + hair + nose
    figure["eyes"] = _face(glare(0.19, "#2fc080", 0.3), 27, 10).paired()
    figure = moved(
        figure, lambda part: part.scaled(0.95, 1, 0.95).at(y=0.62), "body eyes mouth left right"
    )

    gown = lathe(robe, (0, 0.12), (0.88, 0.14), (0.72, 0.7), (0.72, 1.35), (0.6, 1.5), sides=12)
    cape = cloak(wine, 52, (1.2, 0.06), (1.16, 0.24), (1.12, 0.28), (0.86, 1), (0.68, 1.55))
    cape = cape.tinted(GOLD, lambda x, y, z: (0.27 - y) * 40)
    collar = ruff(tuft(MOSS, "#c8f070", 0.62, 0.27).scaled(1, 1, 0.4), 11, 0.52, 114, 16).at(y=1.48)
    collar = collar.warped(lambda x, y, z: (x, y - 0.15 * z, z))
    figure["body"] = (figure["body"] + (gown + cape + collar).glowing(0.2)).hinged(0, 0.4, 0)

    staff = tube("#8a5a38", (0, -1.25, 0, 0.05), (0.04, -0.4, 0, 0.06), (0, 0.2, 0, 0.07), sides=5)
    figure["right"] += (staff + _toadstool(glow, 0.6).at(y=0.05)).at(-1.12, 1.72, 0.46)

    brim = cap(wine, GOLD).warped(lambda x, y, z: (x, y + 0.22 * x**4, z)).scaled(1.62, 0.72, 1.35)
    drops = (
        lathe(glow, (0, -0.34), (0.07, -0.25), (0, 0), sides=4)
        .glowing()
        .at(z=0.97)
        .around(8, 45 / 2)
    )
    drops = drops.warped(lambda x, y, z: (x * 1.62, y + 0.16 * x**4, z * 1.35))
    courtiers = _toadstool("#ffb62e", 0.55).turned(z=-22).at(0.95, 0.52, 0).paired()
    hat = brim + drops + courtiers + crown(0.42, 0.55, glow).at(y=0.64)
    return figure | {
        "legs": figure["legs"].scaled(1.15).at(z=0.3),
        "crest": mounted(hat.turned(x=-16), 0, 2.55, -0.08),
    }
