"""Cindershell, a tortoise whose shell is a volcano, and Calderock, who carries a whole range."""

from clashapp.assets.meshes.features import eye, on_ball, stroke
from clashapp.assets.meshes.mesh import Figure, Mesh, joined
from clashapp.assets.meshes.pocket.dragons import CLAW, flame
from clashapp.assets.meshes.pocket.parts import (
    fan,
    glare,
    motes,
    mounted,
    moved,
    ruff,
    shard,
    spike,
)
from clashapp.assets.meshes.shapes import ball, cone, gem, lathe, torus, tube

SKIN, BELLY, ROCK, LAVA = "#f0743c", "#ffe0a0", "#5e4660", "#ffb020"
SHELL_Z, CRATER = -0.35, 2.25


def _shell(rim_colour: str) -> Mesh:
    slope = (1.12, 0.72), (1.12, 1.05), (0.92, 1.5), (0.56, 1.88), (0.44, CRATER)
    rock = lathe(ROCK, (0, 0.7), *slope, (0.32, CRATER - 0.05), sides=10).faceted()
    rock = rock.tinted("#9a5a58", lambda x, y, z: (y - 1.2) * 0.8)
    pool = ball(LAVA, 0.4, 0.12, 0.4).at(y=CRATER - 0.02)
    flow = (0, CRATER, 0.4, 0.11), (0.04, 1.9, 0.55, 0.09), (-0.04, 1.55, 0.86, 0.08)
    flows = tube(LAVA, *flow, (0, 1.22, 1.03, 0.11), sides=5).around(3, 72)
    flows += tube(LAVA, *flow, sides=5).around(3, 12)
    lava = (pool + flows).tinted("#ff4420", lambda x, y, z: (CRATER - y) * 0.8).glowing()
    studs = gem("#3e2e48", 0.19, 0.55, sides=5).turned(x=65).at(y=1.02, z=1.1).around(10)
    rim = torus(rim_colour, 1.12, 0.13, sides=20).at(y=0.72)
    return (rock + lava + studs + rim + ball(BELLY, 1, 0.35, 1).at(y=0.65)).at(z=SHELL_Z)


def _leg(skin: str) -> Mesh:
    toes = cone(CLAW, 0.08, 0.2, sides=5).turned(x=95).at(y=0.09, z=0.27)
    limb = lathe(skin, (0, 0), (0.33, 0), (0.33, 0.16), (0.26, 0.45), (0.28, 0.8), (0, 0.9))
    return limb + joined(toes.turned(y=yaw) for yaw in (-32, 0, 32))


def _head(skin: str) -> Mesh:
    skull = ball(skin, 0.58, 0.52, 0.56, sides=18) + ball(skin, 0.46, 0.24, 0.38, sides=14).at(
        y=-0.14, z=0.3
    )
    brows = on_ball(stroke(ROCK, 0.34, 0.07, -0.02).turned(z=14), 0.55, 33, 42).paired()
    nostrils = ball("#7a3420", 0.035, sides=5).at(0.11, -0.03, 0.64).paired()
    blush = on_ball(ball("#ffc070", 0.11, 0.07, 0.03, sides=8), 0.57, 60, -8).paired()
    plates = joined(on_ball(gem(ROCK, 0.13, 0.3).turned(x=90), 0.52, 0, up) for up in (65, 95, 125))
    throat = ball("#5a1430", 0.38, 0.13, 0.34, sides=8).at(y=-0.27, z=0.24)
    return skull.glowing(0.12) + brows + nostrils + blush + plates + throat


def _tortoise(skin: str, rim: str, left_eye: Mesh, greave: Mesh) -> Figure:
    def raised(part: Mesh) -> Mesh:
        return part.at(y=1.38, z=1.15)

    leg = _leg(skin) + greave
    neck = tube(skin, (0, 0.75, 0.4, 0.36), (0, 0.92, 0.9, 0.31), (0, 1.25, 1.1, 0.3), sides=9)
    jaw = ball(BELLY, 0.42, 0.15, 0.4, sides=12).at(y=-0.35, z=0.24)
    jaw += ball("#ff6b8a", 0.22, 0.07, 0.24, sides=8).at(y=-0.25, z=0.3)
    plume = flame(1) + flame(0.62).turned(x=32).around(4, 45)
    tail = tube(skin, (0, 0.62, -1.2, 0.2), (0, 0.55, -1.65, 0.13), (0, 0.8, -1.9, 0.06))
    return {
        "legs": (leg.turned(y=20).at(0.72, 0, 0.35) + leg.turned(y=50).at(0.78, 0, -0.95)).paired(),
        "body": (_shell(rim) + neck).hinged(0, 0.6, -0.2),
        "head": raised(_head(skin)).hinged(0, 1.05, 1),
        "eyes": raised(on_ball(left_eye, 0.52, 35, 15).paired()).hinged(0, 1.52, 1.6),
        "jaw": raised(jaw).hinged(0, 1.08, 1.1),
        "crest": plume.at(0, CRATER, SHELL_Z).hinged(0, CRATER, SHELL_Z),
        "tail": tail.hinged(0, 0.6, -1.2),
        "tip": flame(0.45).at(0, 0.8, -1.9).hinged(0, 0.8, -1.9),
        "orbit": joined(
            gem(LAVA, 0.08, 0.2).glowing().at(y=y, z=0.95).turned(y=y * 400)
            for y in (2.3, 2.6, 2.9)
        ),
    }


def cindershell() -> Figure:
    return _tortoise(SKIN, BELLY, eye(0.19, "#2fb070"), Mesh())


def calderock() -> Figure:
    skin, glass = "#c8402e", "#2c2038"
    greave = ruff(shard(glass, ROCK, 0.14, 0.5), 5, 0.22, 35).at(y=0.25)
    figure = _tortoise(skin, glass, glare(0.21, "#5cf0a0", 0.5), greave)

    horn = tube(CLAW, (0, 0, 0.5, 0.16), (0, 0.28, 0.72, 0.1), (0, 0.62, 0.7, 0), sides=5)
    tusk = tube(
        CLAW, (0.36, -0.25, 0.25, 0.11), (0.66, -0.2, 0.45, 0.08), (0.72, 0.15, 0.6, 0), sides=5
    )
    frill = fan(shard(glass, "#ff5a20", 0.2, 0.62).at(y=0.36), -80, -48, -16, 16, 48, 80)
    helm = horn + tusk.paired() + frill.turned(x=-22).at(z=-0.08)
    figure["head"] += helm.at(y=1.38, z=1.15)

    slope = lathe(ROCK, (0.5, 0), (0.34, 0.5), (0.24, 0.95), (0.15, 0.9), sides=6).faceted()
    vent = slope.tinted("#ff5a20", lambda x, y, z: y * 1.6 - 0.9) + flame(0.7).at(y=0.9)
    vents = vent.turned(x=28).at(y=1.35, z=0.72).around(3, 60)
    crags = ruff(shard(glass, "#ff7a20", 0.2, 0.66), 8, 1, 55, 22).at(y=0.8)
    figure["body"] += (vents + crags).at(z=SHELL_Z)

    club = ball(LAVA, 0.24, sides=6).glowing() + fan(
        spike(glass, (0, 0.15, 0), (0, 0.42, 0), 0.13), -75, 0, 75
    ).around(2, 45)
    figure = moved(figure, lambda part: part.scaled(1.1, 1.2, 0.96), "legs body tail")
    figure = moved(figure, lambda part: part.scaled(1.08).at(y=0.34, z=-0.02), "head eyes jaw")
    plume = flame(1.15).scaled(1.4, 1, 1.4) + flame(0.85).turned(x=42).around(5, 36)
    return figure | {
        "crest": mounted(plume, 0, CRATER * 1.2, SHELL_Z),
        "tip": mounted(club, 0, 1, -1.72),
        "orbit": motes(gem(LAVA, 0.13, 0.3).glowing(), 1.2, 2.9, 3.4, 3.1, 3.5),
    }
