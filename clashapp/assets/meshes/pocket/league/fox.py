"""Flickerfox, a kit whose brush is alight, and Blazebrush, who has a fan of them."""

from clashapp.assets.meshes.features import INK, WHITE, eye, on_ball
from clashapp.assets.meshes.mesh import Figure, Mesh, joined
from clashapp.assets.meshes.pocket.dragons import flame
from clashapp.assets.meshes.pocket.parts import (
    GOLD,
    fan,
    glare,
    motes,
    mounted,
    moved,
    ruff,
    spike,
    tuft,
)
from clashapp.assets.meshes.shapes import ball, lathe, tube

CREAM, SOOT = "#fff4e0", "#46223c"


def _head(fur: str, left_eye: Mesh, ear: float, muzzle: float, trim: Mesh) -> Figure:
    skull = ball(fur, 0.62, 0.54, 0.56, sides=16).tinted(CREAM, lambda x, y, z: -0.2 - y * 8)
    snout = tube(
        fur, (0, -0.1, 0.3, 0.26), (0, -0.15, 0.58, 0.17), (0, -0.13, muzzle, 0.08), sides=8
    )
    snout = snout.tinted(CREAM, lambda x, y, z: -0.4 - y * 10)
    nose = ball(INK, 0.09, 0.07, 0.07, sides=7).at(0, -0.08, muzzle + 0.03)
    cheek = fan(tuft(CREAM, WHITE, 0.5, 0.14), 82, 112).turned(y=12).at(0.42, -0.14, 0.08)
    fang = spike(WHITE, (0.1, -0.24, 0.6), (0.1, -0.37, 0.61), 0.035)
    outer = tuft(fur, SOOT, ear, 0.33, sides=6).scaled(1, 1, 0.45)
    inner = tuft(GOLD, CREAM, ear * 0.72, 0.2).scaled(1, 1, 0.4).glowing(0.6).at(y=0.08, z=0.1)
    jaw = ball(CREAM, 0.19, 0.08, muzzle * 0.36, sides=8).at(y=-0.35, z=0.42)
    jaw += ball("#ff6b8a", 0.13, 0.05, 0.2, sides=6).at(y=-0.29, z=0.46)
    face = (skull + snout + (cheek + fang).paired()).glowing(0.22) + nose + trim
    return {
        "head": face.hinged(0, -0.35, -0.1),
        "eyes": on_ball(left_eye, 0.54, 32, 13).paired(),
        "jaw": jaw.glowing(0.2).hinged(0, -0.3, 0.15),
        "ears": (outer + inner).turned(z=-22).at(0.28, 0.25, -0.05).paired().hinged(0, 0.35, 0),
    }


def _trunk(fur: str, back: float, neck: float) -> Figure:
    """Its spine is at the height `back`, and its neck reaches up to `neck`."""
    spine = (
        (0, back, -0.62, 0.34),
        (0, back, -0.2, 0.32),
        (0, back + 0.1, 0.3, 0.4),
        (0, neck, 0.5, 0.26),
    )
    fore = tube(
        fur,
        (0.24, back, 0.35, 0.19),
        (0.27, back * 0.5, 0.4, 0.11),
        (0.27, 0.1, 0.45, 0.1),
        sides=6,
    )
    hind = tube(
        fur,
        (0.24, back, -0.55, 0.27),
        (0.36, back * 0.62, -0.45, 0.19),
        (0.36, back * 0.36, -0.75, 0.1),
        (0.36, 0.1, -0.68, 0.1),
        sides=6,
    )
    paw = ball(SOOT, 0.15, 0.11, 0.2, sides=7).at(y=0.1)
    legs = (fore + hind).tinted(SOOT, lambda x, y, z: 3.2 - 6 * y / back).glowing(0.15)
    return {
        "legs": (legs + paw.at(0.27, 0, 0.52) + paw.at(0.36, 0, -0.62)).paired().hinged(0, back, 0),
        "body": tube(fur, *spine, sides=9).glowing(0.2).hinged(0, back, -0.1),
    }


def _brush(fur: str, length: float, girth: float) -> Mesh:
    """A tail that ends in a ring of pale fur, where the flame sits."""
    hair = lathe(
        fur,
        (0.08, 0),
        (girth * 0.6, length * 0.35),
        (girth, length * 0.75),
        (girth * 0.7, length),
        sides=7,
    )
    fringe = ruff(tuft(CREAM, GOLD, girth * 1.3, girth * 0.45, sides=3), 5, girth * 0.6, 14)
    return hair.glowing(0.2) + fringe.glowing(0.5).at(y=length * 0.74)


def flickerfox() -> Figure:
    fur = "#ff6a3c"
    dots = on_ball(ball(CREAM, 0.08, 0.05, 0.03, sides=6).turned(z=20), 0.55, 26, 43).paired()
    head = _head(fur, eye(0.2, "#30b878", 0.3), 1.1, 0.76, dots + flame(0.36).at(y=0.5, z=0.15))
    figure = _trunk(fur, 0.8, 1.4) | moved(head, lambda part: part.scaled(1.12).at(y=1.78, z=0.55))
    bib = fan(tuft(CREAM, WHITE, 0.62, 0.19), 150, 180, 210).turned(x=-14).at(0, 1.32, 0.72)
    figure["body"] += bib.glowing(0.3)
    return figure | {
        "tail": mounted(_brush(fur, 1.25, 0.44).turned(x=-34), 0, 0.85, -0.75),
        "tip": mounted(flame(1.25) + flame(0.75).turned(z=32).paired(), 0, 1.85, -1.42),
    }


def blazebrush() -> Figure:
    fur = "#f0482c"
    marks = on_ball(
        tuft(GOLD, CREAM, 0.34, 0.07, sides=4).turned(z=-58).glowing(0.8), 0.54, 14, 30
    ).paired()
    blaze = flame(0.75).at(y=0.45, z=0.2)
    head = _head(fur, glare(0.21, "#40e0a0", 0.5, 0.45), 1.25, 0.98, marks + blaze)
    figure = moved(_trunk(fur, 1.2, 2.05), lambda part: part.scaled(1.2, 1, 1.05))
    figure |= moved(head, lambda part: part.scaled(0.92).at(y=2.42, z=0.62))
    mane = ruff(tuft(CREAM, GOLD, 0.85, 0.22), 8, 0.16, 128).turned(x=12).at(0, 2.02, 0.5)
    mane += tuft(CREAM, GOLD, 1, 0.3).turned(x=172).at(0, 1.8, 0.8)
    figure["body"] += mane.glowing(0.35)
    figure["legs"] += flame(0.5).turned(x=-35).at(0.36, 0.2, 0.38).paired()
    brush = _brush(fur, 1.35, 0.32) + flame(1.05).at(y=1.28)
    tails = joined(
        brush.scaled(size).turned(z=tilt)
        for tilt, size in ((-58, 0.7), (-29, 0.96), (0, 1.15), (29, 0.96), (58, 0.7))
    )
    return figure | {
        "tail": mounted(tails.turned(x=-6), 0, 1.3, -0.62),
        "orbit": motes(flame(0.28), 1.35, 0.5, 0.9, 0.7),
    }
