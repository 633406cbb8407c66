"""Moonmoth, a fluffy moth on crescent wings, and Lunarch, who wears the moon."""

import math

from clashapp.assets.meshes.features import WHITE, eye, grin, on_ball
from clashapp.assets.meshes.mesh import Figure, Mesh, joined
from clashapp.assets.meshes.pocket.parts import (
    blush,
    crescent,
    fan,
    glare,
    limbs,
    motes,
    mounted,
    moved,
    petal,
    ruff,
    sparkle,
    tuft,
)
from clashapp.assets.meshes.shapes import (
    ball,
    lathe,
    tube,
)

FLUFF, MOON, NIGHT, LILAC = "#f8f0ff", "#ffec9c", "#3c2c8c", "#b498f8"


def _feeler(length: float, colour: str) -> Mesh:
    """A feathery antenna that curves toward +x."""
    barbs = joined(
        fan(tuft(colour, WHITE, size, 0.06, sides=3), -55, 55).at(y=y)
        for y, size in ((0.3, 0.26), (0.46, 0.3), (0.62, 0.26), (0.78, 0.2))
    )
    shaft = tube(colour, (0, 0, 0, 0.035), (0, 0.5, 0, 0.035), (0, 1.05, 0, 0), sides=4)
    return (
        (shaft + barbs).warped(lambda x, y, z: (x + 0.35 * y * y, y, z)).scaled(length).glowing(0.5)
    )


def _head(fur: str, left_eye: Mesh, feeler: Mesh, trim: Mesh) -> Figure:
    skull = ball(fur, 0.6, 0.55, 0.55, sides=16).glowing(0.3)
    forelock = fan(tuft(fur, FLUFF, 0.34, 0.11), -28, 0, 28).turned(x=20).at(0, 0.44, 0.15)
    return {
        "head": (skull + forelock.glowing(0.3) + trim).hinged(0, -0.4, 0),
        "eyes": on_ball(left_eye, 0.53, 30, 6).paired(),
        "mouth": on_ball(grin(0.2, 0.12).at(z=0.03), 0.55, 0, -20),
        "ears": feeler.at(0.22, 0.42, 0.1).paired().hinged(0, 0.42, 0.1),
    }


def _wing(radius: float, rim: str, inner: str) -> Mesh:
    """A crescent whose back is at the origin, with a star between its horns."""
    moon = crescent(rim, radius, radius * 0.8, 128, 14)
    moon = moon.tinted(inner, lambda x, y, z: (0.55 - math.hypot(x, y) / radius) * 4)
    spot = ball(inner, 0.1, 0.1, 0.12, sides=7).at(y=0.7).scaled(radius)
    dots = fan(spot, 50, 90, 130)
    gleam = sparkle(MOON, radius * 0.28).at(-radius * 0.25)
    return ((moon + dots).glowing(0.55) + gleam).at(-radius).turned(z=180)


def _ruff(radius: float, length: float, tip: str) -> Mesh:
    lock = tuft(FLUFF, tip, length, length * 0.36)
    return (ruff(lock, 9, radius, 98) + ruff(lock, 7, radius * 0.7, 138, 25)).glowing(0.4)


def _abdomen(fur: str, length: float, girth: float) -> Mesh:
    """Rings of fur that hang from the origin, and curl backward."""
    ring = lathe(fur, (0, -0.75), (1, -0.55), (0.85, 0), (0, 0.3), sides=9)
    ring = ring.tinted(FLUFF, lambda x, y, z: -y * 1.5 - 0.3)
    rings = joined(
        ring.scaled(girth * size, length * 0.42).at(y=-length * 0.22 * i)
        for i, size in enumerate((1, 0.95, 0.72, 0.42))
    )
    return rings.warped(lambda x, y, z: (x, y, z - 0.4 * y * y / length)).glowing(0.3)


def moonmoth() -> Figure:
    head = _head(
        LILAC,
        eye(0.22, "#5830c0", 0.46),
        _feeler(0.9, FLUFF).turned(z=-8),
        blush("#ff9fd0", 0.58, 50, -16),
    )
    paw = ball(NIGHT, 0.1, 0.1, 0.16, sides=6)
    paws = (paw.at(0.2, 1.2, 0.55) + paw.at(0.24, 0.95, 0.4)).paired()
    wings = _wing(0.76, MOON, "#7858e0").turned(z=24) + _wing(0.46, "#ff9fd0", "#7858e0").turned(
        z=-42
    ).at(0.05, -0.45, -0.08)
    return (
        moved(head, lambda part: part.scaled(1.08).at(y=2, z=0.2))
        | limbs(mounted(wings.turned(y=10), 0.35, 1.7, -0.3))
        | {
            "body": (_ruff(0.26, 0.55, WHITE).at(y=1.5, z=0.08) + paws).hinged(0, 1.4, 0),
            "tail": mounted(_abdomen(LILAC, 0.95, 0.46), 0, 1.25, 0),
            "orbit": motes(sparkle(MOON, 0.1), 1.3, 0.5, 0.9, 0.7),
        }
    )


def lunarch() -> Figure:
    fur = "#6850d0"
    mark = on_ball(sparkle(MOON, 0.17), 0.57, 0, 34)
    head = _head(
        fur, glare(0.22, "#50e8f0", 0.4, 0.5, FLUFF), _feeler(1.1, "#70f0f0").turned(z=-30), mark
    )
    halo = crescent(WHITE, 0.48, 0.26, 145).turned(z=-90).glowing().at(y=0.85)
    halo += ball(MOON, 0.17, sides=8).glowing().at(y=0.95)
    streamer = tube(
        fur,
        (0.3, -0.5, 0, 0.2),
        (0.5, -1, 0, 0.13),
        (0.72, -1.4, 0, 0.07),
        (1.05, -1.55, 0, 0.14),
        sides=5,
    )
    streamer = streamer.scaled(1, 1, 0.3).tinted("#70f0f0", lambda x, y, z: -y - 0.5).glowing(0.6)
    wings = _wing(0.86, MOON, fur).scaled(0.9, 1.22, 1).turned(z=26).at(y=0.15)
    wings += _wing(0.6, "#70f0f0", fur).turned(z=-30).at(0.05, -0.45, -0.1) + streamer.at(z=-0.15)
    arm = tube(
        NIGHT, (0.25, 1.8, 0.2, 0.1), (0.5, 1.5, 0.4, 0.08), (0.2, 1.45, 0.68, 0.08), sides=5
    )
    orb = ball(MOON, 0.2, sides=8).glowing().at(0, 1.55, 0.72)
    robe = ruff(petal(NIGHT, LILAC, 1.25, 0.3, -0.12), 5, 0.3, 166, 36).at(y=1.8).glowing(0.3)
    body = _ruff(0.26, 0.7, LILAC).at(y=2.08, z=0.05) + arm.paired() + orb + robe
    return (
        moved(head, lambda part: part.scaled(0.9).at(y=2.52, z=0.2))
        | limbs(mounted(wings.turned(y=2), 0.22, 2, -0.35))
        | {
            "body": body.hinged(0, 1.7, 0),
            "crest": mounted(halo, 0, 2.65, -0.05),
            "tail": mounted(_abdomen(fur, 1.45, 0.4), 0, 1.7, 0),
            "orbit": motes(crescent(MOON, 0.15, 0.1, steps=6).glowing(), 1.45, 0.5, 1, 0.7, 1.2),
        }
    )
