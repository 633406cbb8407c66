"""Thornhop, a hare with leaves for ears, and Briarbuck, antlered with briars."""

from clashapp.assets.meshes.features import WHITE, eye, grin, on_ball
from clashapp.assets.meshes.mesh import Figure, Mesh, joined
from clashapp.assets.meshes.pocket.dragons import blossom, leaf
from clashapp.assets.meshes.pocket.parts import (
    blush,
    fan,
    glare,
    limbs,
    motes,
    mounted,
    moved,
    petal,
    ruff,
    spike,
    tuft,
)
from clashapp.assets.meshes.shapes import Knot, ball, box, cone, lathe, torus, tube

CREAM, GREEN, BRIAR, BERRY = "#fff6e0", "#48b850", "#3c6c34", "#ff4068"


def _head(fur: str, left_eye: Mesh, ears: Mesh, trim: Mesh) -> Figure:
    skull = ball(fur, 0.56, 0.52, 0.52, sides=16).tinted(CREAM, lambda x, y, z: -0.6 - y * 6)
    lip = ball(CREAM, 0.17, 0.13, 0.15, sides=8).at(0.12, -0.16, 0.47)
    cheek = fan(tuft(CREAM, WHITE, 0.36, 0.12), 95, 125).at(0.42, -0.16, 0.1)
    whiskers = joined(
        spike(WHITE, (0.22, -0.15, 0.54), (0.72, y, 0.56), 0.015) for y in (-0.04, -0.24)
    )
    tooth = box(WHITE, 0.07, 0.11, 0.03).at(0.04, -0.3, 0.54).glowing(0.6)
    nose = ball("#ff7d94", 0.08, 0.06, 0.06, sides=6).at(0, -0.06, 0.58)
    face = (skull + (lip + cheek + whiskers).paired()).glowing(0.25) + tooth.paired() + nose
    return {
        "head": (face + trim).hinged(0, -0.4, 0),
        "eyes": on_ball(left_eye, 0.5, 33, 14).paired(),
        "mouth": grin(0.3, 0.19).turned(x=35).at(0, -0.26, 0.5),
        "ears": ears.hinged(0, 0.4, 0),
    }


def _ear(length: float) -> Mesh:
    outline = (0.04, 0), (0.14, 0.2), (0.19, 0.42), (0.18, 0.6), (0.12, 0.8), (0, 1)
    blade = lathe(GREEN, *outline, sides=6).scaled(1.15, 1, 0.25)
    blade = blade.tinted("#b0e858", lambda x, y, z: 1.4 * y - 0.5)
    rib = tube("#e8fab0", (0, 0.05, 0.02, 0.02), (0, 0.45, 0.05, 0.018), (0, 0.9, 0.02, 0), sides=3)
    veins = joined(
        spike("#e8fab0", (0, y, 0.05), (0.13, y + 0.14, 0.04), 0.012) for y in (0.28, 0.48)
    )
    return (blade + rib + veins.paired()).scaled(length).glowing(0.25)


def _briar(*knots: Knot) -> Mesh:
    """A stem with a thorn at each bend."""
    thorns = (
        spike(BERRY, (x, y, z), (x + 0.22 * (-1) ** i, y + 0.16, z + 0.08), radius * 0.8)
        for i, (x, y, z, radius) in enumerate(knots[1:-1])
    )
    return tube(BRIAR, *knots, sides=5).glowing(0.2) + joined(thorns)


def _wreath(radius: float) -> Mesh:
    thorns = cone(BERRY, 0.06, 0.2, sides=4).turned(x=80).at(z=radius + 0.04).around(7)
    return torus(BRIAR, radius, 0.07, sides=10, girth=4) + thorns


def _foot(fur: str, length: float) -> Mesh:
    foot = ball(fur, 0.2, 0.14, length, sides=8).tinted(CREAM, lambda x, y, z: 0.3 + z * 3)
    return foot.at(y=0.13, z=length * 0.6)


def _clock(size: float) -> Mesh:
    """A dandelion's seed head, for a tail."""
    seeds = joined(
        ruff(tuft(WHITE, WHITE, 1, 0.3, sides=3), count, 0, droop, droop)
        for count, droop in ((3, 28), (6, 72), (5, 120))
    )
    return (seeds + ball(CREAM, 0.62, sides=7)).scaled(size).glowing(0.5)


def thornhop() -> Figure:
    fur = "#dca468"
    bent = _ear(1.45).warped(lambda x, y, z: (x + 0.3 * y**3 / 1.45, y - 0.08 * y**3, z))
    ears = bent.turned(z=-12).at(0.2, 0.36) + _ear(1.28).turned(z=14).at(-0.2, 0.36)
    trim = blush("#ff9fb0", 0.55, 54, -8) + blossom(0.17).turned(x=-30).at(-0.3, 0.44, 0.26)
    head = _head(fur, eye(0.19, "#7a4820", 0.42), ears, trim)
    pear = lathe(fur, (0, 0.15), (0.45, 0.26), (0.56, 0.6), (0.42, 1), (0.26, 1.35), sides=12)
    trunk = pear.tinted(CREAM, lambda x, y, z: z * 5 - 1.2).glowing(0.2)
    haunch = ball(fur, 0.27, 0.38, 0.42).at(0, 0.44, -0.1) + _foot(fur, 0.48)
    paw = tube(fur, (0, 0, 0, 0.12), (0.14, -0.14, 0.22, 0.1), (0, -0.06, 0.44, 0.12), sides=6)
    paw = paw.tinted(CREAM, lambda x, y, z: z * 5 - 1.2).glowing(0.2)
    return (
        moved(head, lambda part: part.scaled(1.1).at(y=1.68, z=0.15))
        | limbs(mounted(paw, 0.3, 1, 0.15))
        | {
            "legs": haunch.turned(y=18).at(0.44).paired().glowing(0.2).hinged(0, 0.5, 0),
            "body": (trunk + _wreath(0.38).turned(x=10).at(y=1.14, z=0.05)).hinged(0, 0.4, 0),
            "tail": mounted(_clock(0.42).at(y=0.1, z=-0.35), 0, 0.5, -0.45),
        }
    )


def briarbuck() -> Figure:
    fur = "#b0703c"
    antler = _briar(
        (0.2, 0.4, 0, 0.1),
        (0.5, 0.75, -0.05, 0.09),
        (0.95, 0.95, -0.1, 0.08),
        (1.15, 1.3, -0.1, 0.06),
        (1, 1.65, 0, 0),
    )
    antler += _briar(
        (0.45, 0.7, -0.05, 0.07),
        (0.36, 1.05, 0.1, 0.07),
        (0.5, 1.3, 0.15, 0.05),
        (0.34, 1.6, 0.2, 0),
    )
    antler += _briar((0.9, 0.92, -0.1, 0.07), (1.3, 0.88, 0, 0.05), (1.55, 1.1, 0.05, 0))
    antler += blossom(0.2).at(0.9, 0.98, 0.04)
    ears = _ear(1.25).turned(z=-98, y=14).at(0.4, 0.28, -0.1).paired()
    mark = on_ball(leaf(GREEN, 0.34).turned(z=90), 0.53, 0, 22)
    head = _head(fur, glare(0.2, "#60d040", 0.45), ears, antler.paired() + mark)
    torso = lathe(fur, (0, 0.85), (0.44, 1), (0.38, 1.35), (0.62, 1.8), (0.3, 2.15), sides=12)
    torso = torso.tinted(CREAM, lambda x, y, z: z * 6 - 1.3).glowing(0.2)
    mantle = ruff(tuft("#2f9448", "#b8e858", 0.85, 0.25).scaled(1, 1, 0.4), 8, 0.2, 104, 22).at(
        y=2.08
    )
    bib = tuft(CREAM, WHITE, 0.7, 0.24).turned(x=168).at(0, 2.08, 0.4).glowing(0.3)
    tails = ruff(petal("#2f9448", "#b8e858", 0.65, 0.2), 6, 0.36, 140).at(y=1.3)
    leg = tube(
        fur,
        (0, 1.1, -0.05, 0.32),
        (0.14, 0.78, 0.28, 0.29),
        (0.12, 0.42, -0.22, 0.12),
        (0.12, 0.14, -0.08, 0.12),
        sides=7,
    )
    leg += _foot(fur, 0.5).at(0.12, 0, -0.1)
    arm = tube(fur, (0, 0, 0, 0.17), (0.34, -0.32, 0.12, 0.13), (0.34, -0.16, 0.55, 0.13), sides=6)
    fist = ball(CREAM, 0.21, sides=8).at(y=0.17) + _wreath(0.15)
    arm += fist.turned(x=62).at(0.34, -0.17, 0.52)
    return (
        moved(head, lambda part: part.scaled(0.98, 0.9, 1.02).at(y=2.48, z=0.15))
        | limbs(mounted(arm.glowing(0.2), 0.55, 1.82, 0.05))
        | {
            "legs": leg.turned(y=20).at(0.3).paired().glowing(0.2).hinged(0, 1, 0),
            "body": (torso + (mantle + tails).glowing(0.2) + bib + _wreath(0.38).at(y=1.32)).hinged(
                0, 1, 0
            ),
            "tail": mounted(_clock(0.55).at(y=0.15, z=-0.55), 0, 1.1, -0.3),
            "orbit": motes(leaf("#8fe060", 0.3).turned(z=30), 1.3, 0.6, 1.3, 0.9),
        }
    )
