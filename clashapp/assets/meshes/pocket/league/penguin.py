"""Snowaddle, a penguin chick in a scarf, and Floemperor, in a cape and a crown of ice."""

import math

from clashapp.assets.meshes.features import INK, WHITE, eye, on_ball
from clashapp.assets.meshes.mesh import Figure, Mesh, joined
from clashapp.assets.meshes.pocket.parts import (
    GOLD,
    blush,
    cloak,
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
from clashapp.assets.meshes.shapes import (
    ball,
    gem,
    lathe,
    loft,
    star,
    torus,
    tube,
)

SNOW, ICE, ORANGE, SCARF = "#f8fcff", "#78dcff", "#ffa030", "#f04860"


def _head(coat: str, left_eye: Mesh, beak: float, trim: Mesh) -> Figure:
    skull = ball(coat, 0.62, sides=16).glowing(0.2)
    mask = on_ball(ball(SNOW, 0.33, 0.38, 0.2, sides=12), 0.46, 23, 0).paired().glowing(0.45)
    bill = tube(ORANGE, (0, 0, 0, 0.17), (0, 0, beak * 0.55, 0.12), (0, -0.07, beak, 0), sides=6)
    bill = bill.scaled(1.2, 0.7, 1).glowing(0.35)
    return {
        "head": (skull + mask + bill.at(0, -0.1, 0.58) + trim).hinged(0, -0.4, 0),
        "eyes": on_ball(left_eye, 0.64, 24, 6).paired(),
        "jaw": mounted(bill.scaled(0.8).tinted(SCARF, lambda x, y, z: 0.4), 0, -0.2, 0.55),
    }


def _trunk(coat: str, throat: str, girth: float, height: float) -> Mesh:
    egg = (0, 0.06), (0.65, 0.1), (0.96, 0.28), (1, 0.46), (0.88, 0.7), (0.62, 0.92), (0, 1)
    bib = loft(
        SNOW,
        [
            [
                (1.03 * r * math.sin(wide * i), y, 1.03 * r * math.cos(wide * i))
                for i in range(-3, 4)
            ]
            for (r, y), wide in zip(egg[1:6], (0.2, 0.31, 0.33, 0.3, 0.22), strict=True)
        ],
    ).glowing(0.45)
    bib = bib.tinted(throat, lambda x, y, z: 3 * y - 1.6)
    return (lathe(coat, *egg, sides=14).glowing(0.2) + bib).scaled(girth, height, girth * 0.92)


def _feet(size: float) -> Mesh:
    toe = ball(ORANGE, 0.11, 0.09, 0.3, sides=6).at(y=0.08, z=0.22)
    foot = joined(toe.turned(y=yaw) for yaw in (-8, 18, 44))
    return foot.at(0.3, 0, 0.4).paired().scaled(size).glowing(0.3)


def _flipper(coat: str, length: float, tilt: float) -> Mesh:
    return tuft(coat, ICE, length, 0.26, sides=8).scaled(1, 1, 0.4).turned(z=-tilt).glowing(0.2)


def _flake(size: float) -> Mesh:
    return star(WHITE, size, 6, 0.4).glowing(0.8)


def snowaddle() -> Figure:
    coat = "#4c64a8"
    drift = ball(SNOW, 0.42, 0.17, 0.42).at(y=0.55) + ball(SNOW, 0.22, sides=8).at(0.03, 0.82)
    drift += ball(SNOW, 0.14, sides=7).at(0.08, 1.1) + spike(
        ORANGE, (0.08, 1.1, 0.1), (0.08, 1.1, 0.3), 0.035
    )
    drift += ball(INK, 0.022, sides=4).at(0.05, 1.16, 0.12).paired().at(0.08)
    drift += spike("#8a5a38", (0.18, 0.86, 0), (0.46, 1.02, 0), 0.03).paired().at(0.03)
    head = _head(coat, eye(0.17, "#2888e0", 0.44), 0.36, blush("#ffa8c8", 0.63, 36, -19))
    head["ears"] = drift.glowing(0.45).hinged(0, 0.4, 0)
    scarf = torus(SCARF, 0.58, 0.15, sides=14).at(y=1.42, z=0.04)
    end = tube(
        SCARF,
        (0, 0, 0, 0.14),
        (0, -0.05, -0.4, 0.17),
        (0, 0.14, -0.75, 0.18),
        (0, 0.08, -1.05, 0.2),
        sides=6,
        steps=3,
    )
    end = end.scaled(0.4, 1, 1).tinted(SNOW, lambda x, y, z: -4 * math.cos(z * 14) - 1.5)
    stub = fan(tuft(coat, ICE, 0.55, 0.14), -30, 0, 30).turned(x=-75).at(0, 0.35, -0.6)
    body = (
        _trunk(coat, SNOW, 0.88, 1.62)
        + scarf.glowing(0.25)
        + stub
        + star(ICE, 0.2, 6, 0.4).at(0, 0.8, 0.84)
    )
    return (
        moved(head, lambda part: part.scaled(1.08).at(y=1.92, z=0.08))
        | limbs(mounted(_flipper(coat, 1, 122), 0.6, 1.28, 0.1))
        | {
            "legs": _feet(1.15),
            "body": body.hinged(0, 0.3, 0),
            "tail": mounted(end.glowing(0.25), 0, 1.45, -0.55),
            "orbit": motes(_flake(0.12), 1.3, 0.8, 2.3, 1.5),
        }
    )


def floemperor() -> Figure:
    coat, royal = "#26346c", "#3c78e8"
    spires = joined(
        shard(ICE, WHITE, 0.13, height).turned(x=14).at(z=0.32).turned(y=45 * i)
        for i, height in enumerate((1.05, 0.6, 0.8, 0.55, 0.75, 0.55, 0.8, 0.6))
    )
    diadem = (spires + torus(ICE, 0.38, 0.08, sides=10, girth=4)).glowing(0.62).at(y=0.45)
    plume = (
        fan(tuft(GOLD, ORANGE, 0.78, 0.08, sides=4), 58, 78, 98).turned(y=32).at(0.3, 0.28, 0.48)
    )
    head = _head(
        coat, glare(0.17, "#30c0ff", 0.45, 0.45), 0.62, diadem + plume.glowing(0.5).paired()
    )
    trunk = _trunk(coat, GOLD, 0.86, 2.2)
    ermine = ball(SNOW, 0.22, sides=6).at(z=0.56).around(10).turned(x=14).at(y=2).glowing(0.45)
    collar = fan(shard(ICE, WHITE, 0.17, 1.15), -72, -46, 46, 72).turned(x=-18).at(0, 2.05, -0.3)
    brooch = gem(SCARF, 0.17, 0.42, sides=4).glowing(0.7).at(0, 1.68, 0.76)
    cape = cloak(royal, 68, (1.35, 0.2), (1.28, 0.42), (1.26, 0.46), (1.02, 1.3), (0.66, 2))
    cape = cape.tinted(SNOW, lambda x, y, z: (0.45 - y) * 40).glowing(0.3)
    floe = lathe(ICE, (0.95, 0), (1.15, 0.16), (0, 0.17), sides=7).faceted()
    floe = floe.tinted(SNOW, lambda x, y, z: y * 4).glowing(0.4)
    flipper = mounted(_flipper(coat, 1.1, 108).turned(y=-32), 0.55, 1.7, 0.25)
    staff = spike(ICE, (0, 0.85, 0), (0, -1.25, 0), 0.08).glowing(0.5) + _flake(0.42).at(y=1.1)
    staff += gem(royal, 0.14, 0.3, sides=4).glowing(0.7).at(y=1.1)
    return moved(head, lambda part: part.scaled(0.9).at(y=2.52, z=0.14)) | {
        "legs": floe + _feet(1.2).at(y=0.15),
        "body": (trunk.at(y=0.1) + ermine + collar.glowing(0.55) + brooch).hinged(0, 0.4, 0),
        "left": flipper,
        "right": (flipper + staff.at(1.3, 1.48, 0.76)).mirrored(),
        "train": cape.hinged(0, 2, 0),
        "orbit": motes(_flake(0.14), 1.55, 0.8, 2.9, 1.5, 2.2),
    }
