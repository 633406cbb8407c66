"""Starjelly, a jellyfish with stars in its bell, and Nebulord, ringed like a planet."""

import math

from clashapp.assets.meshes.features import WHITE, eye, grin, on_ball
from clashapp.assets.meshes.mesh import Figure, Mesh, joined
from clashapp.assets.meshes.pocket.parts import (
    blush,
    glare,
    limbs,
    motes,
    mounted,
    moved,
    petal,
    ruff,
    shard,
    sparkle,
)
from clashapp.assets.meshes.shapes import (
    Knot,
    ball,
    gem,
    lathe,
    star,
    torus,
    tube,
)

STAR, PINK, CYAN = "#fff0a0", "#ff80d8", "#68e8ff"
# The yaw, pitch and size of each star on a bell. The second half is the first, turned round.
STARS = (
    (-8, 46, 0.19),
    (38, 50, 0.1),
    (66, 24, 0.15),
    (-52, 38, 0.12),
    (-76, 12, 0.1),
    (88, 58, 0.11),
)


def _bell(top: str, glow: str, left_eye: Mesh, mouth: Mesh) -> Figure:
    """A dome of radius 1 round the origin, with a face."""
    dome = ((math.cos(math.pi * i / 14), math.sin(math.pi * i / 14)) for i in range(-1, 7))
    skin = lathe(top, (0, -0.3), (0.85, -0.4), *dome, (0, 1), sides=20)
    skin = skin.tinted(glow, lambda x, y, z: 0.55 - y * 1.1).glowing(0.45)
    stars = joined(on_ball(star(STAR, size), 1, yaw, pitch) for yaw, pitch, size in STARS)
    dust = joined(
        on_ball(gem(WHITE, 0.025, 0.05, sides=3), 1, 137.5 * i, 30 + 2.6 * i) for i in range(20)
    )
    frill = ruff(petal(glow, CYAN, 0.42, 0.26, 0.35), 12, 0.86, 150).at(y=-0.28).glowing(0.55)
    return {
        "body": mounted(skin + (stars.around(2) + dust).glowing() + frill, 0, 0, 0),
        "eyes": on_ball(left_eye, 0.98, 24, 11).paired(),
        "mouth": on_ball(mouth.at(z=0.04), 1, 0, -4),
    }


def _tentacle(root: str, tip: str, length: float, girth: float, flare: float) -> Mesh:
    """It hangs from the origin in waves, and flares toward +z."""

    def knot(step: int) -> Knot:
        share = step / 5
        wave = 0.11 * (-1) ** step * min(1, step)
        return wave * 0.6, -length * share, flare * share**2 + wave, girth * (1 - 0.7 * share)

    arm = tube(root, *map(knot, range(6)), sides=4, steps=3)
    return arm.tinted(tip, lambda x, y, z: -y / length).glowing(0.5)


def _arm(root: str, size: float, held: Mesh) -> Mesh:
    curl = (
        (0, 0, 0, 0.1),
        (0.25, -0.45, 0.1, 0.09),
        (0.62, -0.5, 0.2, 0.07),
        (0.78, -0.15, 0.25, 0.04),
    )
    arm = tube(root, *curl, sides=5, steps=3).tinted(CYAN, lambda x, y, z: x).glowing(0.5)
    return (arm + held.at(0.8, 0.04, 0.26)).scaled(size)


def starjelly() -> Figure:
    glow = "#b878f8"
    bell = _bell("#4034b8", glow, eye(0.22, "#e040a8", 0.44), grin(0.28, 0.17))
    bell["body"] += blush(PINK, 1, 42, -3)
    strands = _tentacle(glow, CYAN, 1.35, 0.14, 0.3).at(z=0.5).around(6, 30)
    sprig = tube(glow, (0, 0, 0, 0.07), (0.04, 0.2, 0, 0.04), sides=5) + star(STAR, 0.2).at(
        0.05, 0.36
    )
    return (
        moved(bell, lambda part: part.at(y=1.9))
        | limbs(mounted(_arm(glow, 0.9, star(STAR, 0.17).glowing()), 0.62, 1.5, 0.2))
        | {
            "crest": mounted(sprig.glowing(0.8), 0, 2.86, 0),
            "train": mounted(strands, 0, 1.6, 0),
            "tail": mounted(_tentacle(PINK, WHITE, 1.15, 0.2, 0.1).at(z=0.12).around(2), 0, 1.6, 0),
            "orbit": motes(sparkle(CYAN, 0.11), 1.4, 0.6, 2.5, 1),
        }
    )


def nebulord() -> Figure:
    glow, deep = "#9040e0", "#1c1468"
    bell = _bell(deep, glow, glare(0.23, "#ffc820", 0.45, 0.45, CYAN), grin(0.36, 0.11, CYAN))
    bell["body"] = bell["body"].tinted(
        PINK, lambda x, y, z: min(0.6, y) * (math.sin(3 * math.atan2(x, z) + 5 * y) - 0.3)
    )
    spires = joined(
        shard(glow, CYAN, 0.15, height).at(y=0.88).turned(z=tilt)
        for tilt, height in ((-44, 0.5), (-22, 0.62), (22, 0.62), (44, 0.5))
    )
    regalia = spires.glowing(0.65) + sparkle(STAR, 0.42).at(y=1.3)
    ring = joined(
        torus(colour, radius, 0.09, sides=24, girth=4).scaled(1, 0.3, 1).glowing(0.8)
        for colour, radius in ((STAR, 1.42), (PINK, 1.62))
    )
    bell["body"] = bell["body"].hinged(0, 0, 0)
    figure = moved(bell, lambda part: part.scaled(1.15, 1, 1.08).at(y=2.25))
    figure["body"] += ring.turned(x=10, z=9).at(y=2)
    strands = _tentacle(glow, CYAN, 1.65, 0.18, 0.65).at(z=0.6).around(7, 25)
    core = _tentacle(PINK, WHITE, 1.7, 0.26, 0.1).at(z=0.2).around(3)
    planet = ball("#ff9c60", 0.17, sides=8) + torus(STAR, 0.26, 0.025, sides=10, girth=3).turned(
        z=24
    )
    return (
        figure
        | limbs(mounted(_arm(glow, 1.15, planet.glowing(0.7)), 0.62, 1.4, 0.3))
        | {
            "crest": mounted(regalia, 0, 2.2, 0),
            "train": mounted(strands, 0, 1.9, 0),
            "tail": mounted(core, 0, 1.9, 0),
            "orbit": motes(sparkle(STAR, 0.14), 1.55, 0.5, 3.1, 0.9, 2.9),
        }
    )
