"""Umbracoil, a serpent with an eclipse on each half of its hood, and Voidviper, crowned by one."""

import math

from clashapp.assets.meshes.features import WHITE, eye, on_ball, stroke
from clashapp.assets.meshes.mesh import Figure, Mesh, joined
from clashapp.assets.meshes.pocket.parts import (
    crescent,
    fan,
    glare,
    limbs,
    motes,
    mounted,
    moved,
    shard,
    spike,
    tuft,
)
from clashapp.assets.meshes.shapes import ball, cone, gem, plate, torus, tube

SCALES, DARK, BELLY, NEON, GOLD = "#5648c8", "#261a60", "#e0d0ff", "#50f0d8", "#ffd23e"


def _coil(scales: str) -> Mesh:
    def knot(step: int) -> tuple[float, float, float, float]:
        turn, reach = math.pi + step * math.tau / 8, 0.9 - 0.036 * step
        return (
            reach * math.sin(turn),
            0.24 + 0.042 * step,
            reach * math.cos(turn),
            0.24 + 0.005 * step,
        )

    coil = tube(scales, *map(knot, range(14)), (0, 0.85, 0, 0.3), sides=9, steps=3)
    return coil.tinted(NEON, lambda x, y, z: 4 * math.cos(5 * math.atan2(x, z)) - 3.2).glowing(0.2)


def _hood(colour: str) -> Mesh:
    outline = (0, -0.85), (0.45, -0.55), (0.9, -0.05), (1.02, 0.45), (0.72, 0.88), (0, 0.95)
    skin = plate(colour, 0.08, *outline).glowing(0.35)
    edge = tube(DARK, *((x, y, 0, 0.07) for x, y in outline), sides=5)
    spikes = joined(
        cone(NEON, 0.08, 0.3, sides=4).turned(z=-tilt).at(x, y).glowing(0.7)
        for (x, y), tilt in zip(outline[2:5], (110, 75, 35), strict=True)
    )
    eclipse = torus(GOLD, 0.17, 0.045, sides=12, girth=4).glowing() + ball(DARK, 0.16, 0.07, 0.16)
    return skin + edge + spikes + eclipse.turned(x=90).at(0.62, 0.02, 0.07)


def _head(scales: str) -> Mesh:
    skull = ball(scales, 0.54, 0.45, 0.52, sides=16) + ball(scales, 0.38, 0.2, 0.42, sides=12).at(
        y=-0.11, z=0.36
    )
    brows = on_ball(stroke(DARK, 0.36, 0.06).turned(z=24), 0.52, 33, 37).paired()
    fangs = cone(WHITE, 0.055, 0.26, sides=5).turned(z=180).at(0.2, -0.22, 0.62).paired()
    nostrils = ball(DARK, 0.03, sides=5).at(0.1, -0.02, 0.72).paired()
    jewel = on_ball(gem(NEON, 0.11, 0.36, sides=4).glowing(), 0.47, 0, 48)
    throat = ball("#5a1430", 0.3, 0.12, 0.34, sides=8).at(y=-0.22, z=0.3)
    return skull.glowing(0.25) + brows + fangs.glowing(0.6) + nostrils + jewel + throat


def _serpent(scales: str, left_eye: Mesh) -> Figure:
    def raised(part: Mesh) -> Mesh:
        return part.at(y=2.42, z=0.3)

    spine = (0, 0.7, 0, 0.33), (0, 1.2, 0.2, 0.31), (0, 1.8, 0.02, 0.28), (0, 2.3, 0.1, 0.28)
    bands = (1, 0.33), (1.22, 0.39), (1.44, 0.33), (1.66, 0.24), (1.88, 0.19)
    belly = joined(ball(BELLY, 0.23, 0.13, 0.15, sides=8).at(y=y, z=z) for y, z in bands)
    fork = tube(
        "#ff6b8a", (0, -0.24, 0.4, 0.04), (0, -0.26, 0.8, 0.03), (0.09, -0.3, 1, 0), sides=4
    )
    jaw = ball(BELLY, 0.32, 0.11, 0.38, sides=12).at(y=-0.3, z=0.3) + fork.paired().glowing(0.4)
    left = _hood("#b048d8").turned(y=-10).at(0.08, 2.12, -0.1).hinged(0.08, 2.12, -0.1)
    tail = tube(
        scales, (0, 0.24, -0.88, 0.24), (0, 0.35, -1.4, 0.17), (0, 0.95, -1.6, 0.09), steps=3
    )
    rattle = joined(gem(NEON, 0.2 - 0.045 * i, 0.32).at(y=0.19 * i) for i in range(3)).glowing(0.8)
    return {
        "legs": _coil(scales),
        "body": (tube(scales, *spine, sides=10, steps=3) + belly).glowing(0.2).hinged(0, 0.7, 0),
        "head": raised(_head(scales)).hinged(0, 2.2, 0.1),
        "eyes": raised(on_ball(left_eye, 0.48, 35, 14).paired()).hinged(0, 2.54, 0.7),
        "jaw": raised(jaw).hinged(0, 2.17, 0.3),
        "left": left,
        "right": left.mirrored(),
        "tail": tail.glowing(0.2).hinged(0, 0.24, -0.88),
        "tip": rattle.at(0, 1.05, -1.6).hinged(0, 1, -1.6),
    }


def umbracoil() -> Figure:
    return _serpent(SCALES, eye(0.18, GOLD, 0.15))


def voidviper() -> Figure:
    scales, flare = "#3c2c98", "#ff58c8"
    figure = _serpent(scales, glare(0.2, GOLD, 0.55, 0.45, NEON))
    horn = tube(
        BELLY, (0.28, 0.25, 0, 0.13), (0.55, 0.5, -0.2, 0.1), (0.5, 0.95, -0.25, 0), sides=5
    ).tinted(NEON, lambda x, y, z: y * 2 - 0.8)
    barbs = fan(tuft(scales, NEON, 0.5, 0.1, sides=4), 75, 110).turned(y=30).at(0.42, -0.05, 0)
    sabre = spike(WHITE, (0.24, -0.2, 0.56), (0.24, -0.68, 0.6), 0.08)
    figure["head"] += (horn + barbs + sabre).glowing(0.5).paired().at(y=2.42, z=0.3)
    figure = moved(
        figure,
        lambda part: part.at(y=-2.42).scaled(1.08, 1, 1.15).at(y=2.58, z=0.1),
        "head eyes jaw",
    )
    figure = moved(figure, lambda part: part.scaled(1.3, 1.07, 1.25), "body")
    figure["legs"] += (
        shard(DARK, NEON, 0.13, 0.5).turned(x=40).at(y=0.38, z=0.85).around(9).glowing(0.5)
    )
    figure = moved(figure, lambda part: part.scaled(1.16, 1.2, 1.1), "legs")

    blades = joined(
        tuft(DARK, flare, length, 0.2, sides=4).scaled(1, 1, 0.3).turned(z=-tilt).at(x, y, -0.08)
        for length, tilt, x, y in (
            (1, 48, 0.75, 0.45),
            (0.95, 92, 0.72, 0.1),
            (0.9, 128, 0.5, -0.3),
        )
    )
    hood = (_hood("#8828b8") + blades.glowing(0.6)).scaled(1.04)
    corona = fan(tuft(GOLD, flare, 0.42, 0.1, sides=4).at(y=0.66), *range(-100, 101, 25))
    corona += torus(GOLD, 0.68, 0.06, sides=18, girth=4).turned(x=90)
    eclipse = corona.glowing() + ball("#100828", 0.66, 0.06, 0.66, sides=12).turned(x=90).glowing(
        0.5
    )
    scythe = crescent(NEON, 0.5, 0.28, 120).turned(z=-70, y=70).glowing(0.8).at(y=0.4)
    return (
        figure
        | limbs(mounted(hood.turned(y=-8), 0.1, 1.85, -0.1))
        | {
            "crest": mounted(eclipse.at(y=0.5), 0, 2.42, -0.45),
            "tip": mounted(scythe, 0, 1, -1.6),
            "orbit": motes(gem(flare, 0.1, 0.3, sides=4).glowing(), 1.45, 0.8, 1.2, 1),
        }
    )
