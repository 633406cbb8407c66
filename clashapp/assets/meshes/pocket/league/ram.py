"""Coalram, whose fleece is glowing coal, and Smeltram, a walking furnace."""

import math

from clashapp.assets.meshes.features import eye, on_ball, stroke
from clashapp.assets.meshes.mesh import Figure, Mesh, joined
from clashapp.assets.meshes.pocket.dragons import flame
from clashapp.assets.meshes.pocket.parts import (
    GOLD,
    blush,
    fan,
    glare,
    motes,
    mounted,
    moved,
    petal,
)
from clashapp.assets.meshes.shapes import (
    Knot,
    ball,
    drum,
    gem,
    lathe,
    plate,
    tube,
)

COAL, ASH, EMBER, IRON = "#342c44", "#7a6c88", "#ff6a18", "#566078"


def _fleece(radius: float, count: int) -> Mesh:
    """Lumps of coal, spread evenly over a fire that shows between them."""
    size = radius * 1.85 / math.sqrt(count)
    coal = ball(COAL, size, size, size * 0.8, sides=5)
    coal = coal.tinted(ASH, lambda x, y, z: z / size).tinted(
        EMBER, lambda x, y, z: -0.1 - 2 * z / size
    )
    lumps = joined(
        on_ball(
            coal.turned(z=47 * i),
            radius * 0.97,
            137.5 * i,
            math.degrees(math.asin(1 - 1.85 * (i + 0.5) / count)),
        )
        for i in range(count)
    )
    fire = ball(EMBER, radius * 0.97, sides=10).tinted(GOLD, lambda x, y, z: y / radius)
    return lumps.faceted() + fire.glowing()


def _horn(colour: str, tip: str, radius: float, turns: float) -> Mesh:
    """It starts on top of its coil, and winds backward and outward."""

    def knot(step: int) -> Knot:
        share = step / 16
        angle, reach = math.tau * turns * share - 0.5, radius * (1 - 0.5 * share)
        ridge = 1.12 if step % 2 else 0.95
        thick = (0.1 + radius * 0.22) * (1 - share**1.6) * ridge
        return radius * 1.35 * share**0.8, reach * math.cos(angle), -reach * math.sin(angle), thick

    horn = tube(colour, *map(knot, range(17)), sides=6, steps=1)
    return horn.tinted(tip, lambda x, y, z: 1.2 * x / radius - 0.7).turned(y=-32)


def _head(hide: str, left_eye: Mesh, trim: Mesh) -> Figure:
    skull = ball(hide, 0.52, 0.52, 0.5, sides=14) + ball(hide, 0.35, 0.27, 0.38, sides=12).at(
        y=-0.2, z=0.34
    )
    nose = plate(COAL, 0.05, (0, -0.09), (0.13, 0.05), (-0.13, 0.05)).turned(x=-20).at(0, -0.1, 0.7)
    ear = petal(hide, "#ff9a80", 0.45, 0.14).turned(z=-112).at(0.42, -0.12, 0.08)
    return {
        "head": ((skull + ear.paired()).glowing(0.25) + nose + trim).hinged(0, -0.2, -0.3),
        "eyes": on_ball(left_eye, 0.48, 32, 13).paired(),
        "mouth": stroke(COAL, 0.36, 0.028, 0.06).at(0, -0.29, 0.7),
    }


def _leg(hide: str, height: float, girth: float) -> Mesh:
    shank = lathe(
        hide, (girth * 0.8, 0.15), (girth * 0.8, height * 0.5), (girth * 1.3, height), sides=7
    )
    toe = lathe(COAL, (girth * 0.75, 0), (girth * 0.6, 0.24), (0, 0.26), sides=6).scaled(1, 1, 1.5)
    return shank.glowing(0.15) + toe.at(girth * 0.45, 0, 0.03).paired()


def coalram() -> Figure:
    hide = "#f8d8b0"
    brow = on_ball(stroke(COAL, 0.28, 0.05).turned(z=20), 0.52, 30, 38)
    horn = _horn("#ffc050", "#ff7a28", 0.4, 1.15).glowing(0.25).at(0.26, 0.1, -0.1)
    forelock = _fleece(0.26, 8).at(0, 0.5, 0.08)
    trim = (brow + horn).paired() + forelock + blush("#ff9a80", 0.52, 52, -12)
    head = _head(hide, eye(0.17, "#e85a18"), trim)
    leg = _leg(hide, 0.7, 0.19)
    return moved(head, lambda part: part.scaled(1.15).at(y=1.62, z=0.9)) | {
        "legs": (leg.at(0.45, 0, 0.35) + leg.at(0.48, 0, -0.7)).paired().hinged(0, 0.6, 0),
        "body": _fleece(0.92, 36).scaled(1, 0.92, 1.08).at(0, 1.35, -0.22).hinged(0, 0.8, -0.2),
        "crest": mounted(flame(0.6) + flame(0.4).turned(z=30).at(-0.2).paired(), 0, 2.25, -0.3),
        "tail": mounted(_fleece(0.2, 6).at(z=-0.25), 0, 1.4, -1.2),
        "tip": mounted(flame(0.4), 0, 1.58, -1.48),
        "orbit": motes(gem(GOLD, 0.06, 0.16, sides=4).glowing(), 0.9, 2.4, 2.8, 2.6),
    }


def smeltram() -> Figure:
    hide = "#c89870"
    horn = _horn("#f05820", GOLD, 0.6, 1.3).glowing(0.5).at(0.32, 0.14, -0.3)
    visor = plate(
        IRON, 0.12, (0, -0.42), (0.14, -0.05), (0.36, 0.2), (0, 0.42), (-0.36, 0.2), (-0.14, -0.05)
    )
    visor = on_ball(
        visor.faceted() + gem(GOLD, 0.09, 0.28, sides=4).glowing().at(y=0.1, z=0.12), 0.53, 0, 38
    )
    beard = fan(flame(0.62).turned(y=180), 160, 180, 200).at(0, -0.42, 0.4)
    head = _head(hide, glare(0.18, "#ffb020", 0.55, 0.45), horn.paired() + visor + beard)
    head["mouth"] = stroke(COAL, 0.4, 0.03, -0.04).at(0, -0.27, 0.71)
    band = drum(GOLD, 0.27, 0.1, sides=7).at(y=0.32)
    fore, hind = _leg(hide, 1.2, 0.28) + band, _leg(hide, 0.9, 0.24)
    chest = _fleece(1.02, 34).scaled(1.05, 1.05, 0.9).at(0, 1.85, 0.05)
    rump = _fleece(0.66, 18).at(0, 1.3, -0.95)
    pipe = lathe(
        IRON, (0.22, 0), (0.18, 0.6), (0.28, 0.66), (0.28, 0.8), (0, 0.76), sides=7
    ).faceted()
    stacks = (pipe + flame(0.72).at(y=0.78)).turned(z=-18, x=-12).at(0.38).paired()
    return moved(head, lambda part: part.scaled(1.12).at(y=2.05, z=1.08)) | {
        "legs": (fore.at(0.6, 0, 0.35) + hind.at(0.45, 0, -1)).paired().hinged(0, 0.9, 0),
        "body": (chest + rump).hinged(0, 1.1, -0.2),
        "crest": mounted(stacks, 0, 2.52, -0.25),
        "tail": mounted(flame(0.8).turned(x=-25), 0, 1.6, -1.45),
        "orbit": motes(gem(GOLD, 0.08, 0.2, sides=4).glowing(), 1.2, 2.9, 3.4, 3.1, 3.3),
    }
