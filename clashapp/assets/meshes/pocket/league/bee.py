"""Bumblebud, a round bee with petals for wings, and Rosequeen, gowned in a rose."""

import math

from clashapp.assets.meshes.features import WHITE, eye, grin, on_ball, stroke
from clashapp.assets.meshes.mesh import Figure, Mesh, joined
from clashapp.assets.meshes.pocket.parts import (
    GOLD,
    blush,
    crown,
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
from clashapp.assets.meshes.shapes import (
    ball,
    gem,
    lathe,
    tube,
)

HONEY, BAND, FUZZ, GREEN = "#ffcc30", "#4c2c30", "#fff4d0", "#48b850"


def _abdomen(radius: float, length: float) -> Mesh:
    """A striped ball that ends in a thorn toward -z."""

    def level(step: float) -> tuple[float, float]:
        angle = math.pi * step / 14
        return round(radius * math.sin(angle), 9), -length * math.cos(angle)

    stripes = (HONEY, 0, 3), (BAND, 3, 4.4), (HONEY, 4.4, 5.8), (BAND, 5.8, 7.2)
    hull = joined(
        lathe(colour, level(low), level((low + high) / 2), level(high), sides=14)
        for colour, low, high in stripes
    ) + lathe(HONEY, *map(level, (7.2, 8.4, 9.6, 10.8, 12, 13, 14)), sides=14)
    thorn = tuft(GREEN, "#ff4068", 0.65, 0.15).turned(z=180).at(y=0.12 - length)
    return (hull + thorn).turned(x=90).glowing(0.25)


def _wing(colour: str, tip: str, *petals: tuple[float, float]) -> Mesh:
    """Each petal is a length and a tilt from the upright."""
    return joined(
        petal(colour, tip, length, length * 0.3, 0.08).turned(z=-tilt).at(z=-0.05 * i)
        for i, (length, tilt) in enumerate(petals)
    ).glowing(0.5)


def _feelers(bud: Mesh) -> Mesh:
    stalk = tube(
        BAND, (0.15, 0, 0, 0.04), (0.26, 0.36, 0.05, 0.035), (0.5, 0.55, 0.2, 0.03), sides=4
    )
    return (stalk + bud.at(0.52, 0.56, 0.22)).paired()


def _rose(size: float, colour: str, edge: str) -> Mesh:
    heart = tuft(colour, edge, 1, 0.42)
    whorl = ruff(petal(colour, edge, 0.9, 0.5, -0.3), 4, 0.12, 42)
    return (heart + whorl).scaled(size).glowing(0.3)


def bumblebud() -> Figure:
    radius, middle = 0.88, 1.5

    def face(feature: Mesh, yaw: float = 0, pitch: float = 0) -> Mesh:
        return on_ball(feature, radius * 0.98, yaw, pitch).at(y=middle)

    fuzz = (
        ruff(tuft(FUZZ, WHITE, 0.4, 0.2), 16, radius * 0.86, 112).turned(x=90).at(y=middle, z=0.26)
    )
    leg = tube(BAND, (0, 0, 0, 0.07), (0.1, -0.22, 0.1, 0.06), (0.06, -0.36, 0.02, 0.1), sides=5)
    pollen = ball("#ff9a28", 0.19, sides=7).glowing(0.5).at(0.44, 0.52, -0.2)
    legs = leg.at(0.3, 0.85, 0.45) + leg.at(0.38, 0.85, -0.2) + pollen
    brows = face(stroke(BAND, 0.2, 0.035, -0.04).turned(z=-10), 25, 33).paired()
    cheeks = blush("#ff8a70", radius, 43, -10).at(y=middle)
    body = _abdomen(radius, radius).warped(lambda x, y, z: (x, y, z * (1.4 if z < 0 else 1)))
    sepals = ruff(petal(GREEN, "#a8e858", 0.46, 0.17), 5, 0.04, 92)
    bud = (
        sepals
        + _rose(0.55, "#ff5c98", "#ffc0d8")
        + _feelers(ball("#ff80b0", 0.11, sides=6).glowing(0.6)).at(z=0.25, y=-0.1)
    )
    wing = _wing("#ff5c98", "#ffe0ec", (1.35, 38), (1.05, 74))
    return limbs(mounted(wing.turned(y=12), 0.5, middle + 0.55, -0.25)) | {
        "body": (body.at(y=middle) + fuzz.glowing(0.4) + legs.paired() + brows + cheeks).hinged(
            0, middle, 0
        ),
        "eyes": face(eye(0.23, "#38a048", 0.44), 25, 8).paired(),
        "mouth": face(grin(0.34, 0.2).turned(x=8).at(z=0.04), 0, -12),
        "crest": mounted(bud, 0, middle + radius, 0.2),
        "orbit": motes(ball(GOLD, 0.06, sides=5).glowing(), 1.35, 0.6, 1.1, 0.8, 1.3),
    }


def rosequeen() -> Figure:
    red, pink = "#d8184c", "#ff8cb0"
    hood = (
        fan(petal(red, pink, 0.85, 0.3, -0.1), -105, -65, -22, 22, 65, 105).at(z=-0.2).glowing(0.3)
    )
    skull = ball(HONEY, 0.5, 0.5, 0.48, sides=14).glowing(0.3) + blush("#ff7a70", 0.49, 48, -18)
    head = {
        "head": (skull + hood + crown(0.24, 0.42, "#ff4068").at(y=0.43, z=0.05)).hinged(0, -0.4, 0),
        "eyes": on_ball(glare(0.18, "#30b060", 0.18, 0.6), 0.47, 29, 5).paired(),
        "mouth": on_ball(grin(0.2, 0.1).at(z=0.02), 0.48, 0, -24),
        "ears": mounted(_feelers(gem(pink, 0.1, 0.28, sides=4).glowing()).scaled(1.35), 0, 0.35, 0),
    }
    bodice = lathe(BAND, (0.18, 1.4), (0.34, 1.85), (0.16, 2.15), sides=8)
    stole = ruff(tuft(FUZZ, WHITE, 0.46, 0.16), 8, 0.12, 108).at(y=2.06).glowing(0.4)
    gown = joined(
        ruff(petal(red, edge, length, 0.42, -0.22), 6, 0.14, droop, start).at(y=y)
        for edge, length, droop, start, y in (
            (pink, 0.8, 128, 0, 1.55),
            ("#ff4878", 1.2, 160, 30, 1.42),
        )
    )
    belt = ruff(petal(GREEN, "#a8e858", 0.42, 0.14), 6, 0.15, 100, 30).at(y=1.58)
    arm = tube(
        BAND, (0.28, 1.9, 0.05, 0.08), (0.58, 1.68, 0.2, 0.06), (0.78, 1.85, 0.5, 0.06), sides=5
    )
    arm += ball(HONEY, 0.11, sides=6).at(0.8, 1.88, 0.54)
    sceptre = spike(GREEN, (0, 0.5, 0), (0, -0.9, 0), 0.06) + _rose(0.42, red, pink).at(y=0.48)
    finery = gown.glowing(0.25) + belt + arm.paired() + sceptre.turned(z=12).at(-0.82, 1.88, 0.58)
    wing = _wing("#ff5c98", "#fff0f6", (1.9, 34), (1.5, 70), (1.15, 106))
    return (
        moved(head, lambda part: part.scaled(1.08).at(y=2.55, z=0.1))
        | limbs(mounted(wing.turned(y=10), 0.15, 1.95, -0.35))
        | {
            "body": (bodice + stole + finery).hinged(0, 1.6, 0),
            "tail": mounted(_abdomen(0.48, 0.68).at(z=-0.65).turned(x=-22), 0, 1.3, -0.3),
            "orbit": motes(
                petal(red, pink, 0.24, 0.1).turned(z=50).glowing(0.6), 1.45, 0.5, 1.1, 0.8
            ),
        }
    )
