"""Pearlclaw, a crab with one great claw and a pearl, and Reefking, crowned with coral."""

from clashapp.assets.meshes.features import WHITE, eye, grin
from clashapp.assets.meshes.mesh import Figure, Mesh, joined
from clashapp.assets.meshes.pocket.parts import (
    GOLD,
    crown,
    fan,
    glare,
    motes,
    mounted,
    moved,
    petal,
    sparkle,
    spike,
)
from clashapp.assets.meshes.shapes import ball, cone, star, torus, tube

SAND, CORAL, PEARL = "#fff0dc", "#ff6f80", "#fff0fa"


def _claw(shell: str, tip: str, gape: float) -> Mesh:
    """An open pincer that points up from its wrist, about 1.4 long."""
    palm = ball(shell, 0.44, 0.45, 0.32).at(y=0.36)
    finger = tube(
        shell,
        (0.14, 0.45, 0, 0.3),
        (0.2 + gape, 0.9, 0, 0.22),
        (0.1 + gape, 1.28, 0, 0.12),
        (0, 1.48, 0, 0),
    )
    thumb = tube(
        shell,
        (-0.2, 0.5, 0, 0.2),
        (-0.16 - gape, 0.85, 0, 0.14),
        (-0.02 - gape, 1.22, 0, 0),
        sides=6,
    )
    return (palm + finger + thumb).tinted(tip, lambda x, y, z: y * 1.5 - 0.8).glowing(0.2)


def _pearl(size: float) -> Mesh:
    pearl = ball(PEARL, size).tinted("#c0a8ff", lambda x, y, z: 0.2 - y / size).glowing(0.75)
    return pearl + sparkle(WHITE, size * 0.6).at(size * 0.4, size * 0.5, size * 0.9)


def _crab(shell: str, dark: str, left_eye: Mesh, stalk: float, stance: float) -> Figure:
    """All but the claws. The shell's middle is at the height `stance`."""
    dome = ball(shell, 1, 0.58, 0.78, sides=18).tinted(dark, lambda x, y, z: y * 2 - 0.4)
    dome = dome.tinted(SAND, lambda x, y, z: -0.5 - y * 7).glowing(0.22)
    horns = joined(
        cone(SAND, 0.1, 0.3, sides=4).turned(z=-72).at(0.92, 0.12).turned(y=yaw).scaled(1, 1, 0.8)
        for yaw in (0, 26, 52)
    )
    socket = tube(shell, (0.3, 0.35, 0.42, 0.11), (0.36, stalk - 0.1, 0.48, 0.08), sides=6, steps=1)
    socket += ball(shell, 0.27, 0.31, 0.2, sides=8).at(0.37, stalk, 0.46)
    cheek = ball("#ffa8c8", 0.14, 0.08, 0.04, sides=6).turned(y=28).at(0.52, 0.06, 0.66)
    leg = tube(
        shell,
        (0.6, stance - 0.2, 0, 0.14),
        (1.12, stance - 0.25, 0, 0.15),
        (1.32, stance * 0.4, 0, 0.13),
        (1.24, 0, 0, 0),
        sides=5,
    )
    leg = leg.tinted(dark, lambda x, y, z: 1.1 - 1.6 * y / stance).glowing(0.15)
    body = dome + (horns + socket.glowing(0.2) + cheek).paired()
    return {
        "legs": joined(leg.turned(y=yaw) for yaw in (-24, 10, 44)).paired(),
        "body": mounted(body, 0, stance, 0),
        "eyes": left_eye.turned(y=12).at(0.38, stance + stalk, 0.6).paired(),
        "mouth": grin(0.46, 0.22).turned(x=6).at(0, stance + 0.08, 0.8),
    }


def _arm(shell: str, claw: Mesh, rise: float) -> Mesh:
    arm = tube(
        shell, (0, 0, 0, 0.15), (0.3, rise * 0.2, 0.15, 0.14), (0.36, rise, 0.25, 0.17), sides=6
    )
    return arm.glowing(0.2) + claw.at(0.36, rise, 0.25)


def _coral(colour: str, size: float) -> Mesh:
    stem = tube(colour, (0, 0, 0, 0.13), (0.04, 0.5, 0, 0.1), (-0.04, 1, 0, 0.07), sides=5, steps=1)
    twigs = joined(
        tube(
            colour,
            (0, y, 0, 0.08),
            (x, y + 0.14, 0, 0.08),
            (x * 1.15, y + 0.42, 0, 0.06),
            sides=4,
            steps=1,
        )
        for x, y in ((0.26, 0.25), (-0.24, 0.42))
    )
    return (stem + twigs).tinted(SAND, lambda x, y, z: y - 0.55).scaled(size).glowing(0.35)


def _bubbles(*heights: float) -> Mesh:
    return motes(ball("#c8f8ff", 0.1, sides=6).glowing(0.7), 1.3, *heights)


def pearlclaw() -> Figure:
    shell = "#40c8d8"
    figure = _crab(shell, "#2878c8", eye(0.23, "#e0508c", 0.42), 0.9, 0.95)
    great = (_claw(shell, CORAL, 0.24) + _pearl(0.25).at(-0.06, 0.98, 0.04)).scaled(1.15)
    small = _claw(shell, CORAL, 0.22).scaled(0.52).turned(x=20, z=-5)
    figure["body"] += star("#ffb040", 0.26).turned(x=-60).at(0, 1.55, 0.15).glowing(0.3)
    return figure | {
        "right": mounted(_arm(shell, great.turned(z=2), 0.42), 0.74, 1, 0.05).mirrored(),
        "left": mounted(_arm(shell, small, 0.1), 0.66, 0.95, 0.35),
        "orbit": _bubbles(1.7, 2.4, 2),
    }


def reefking() -> Figure:
    shell, dark = "#2890d0", "#20389c"
    figure = _crab(shell, dark, glare(0.24, "#ff5c98", 0.5, 0.5), 0.74, 1.2)
    barbs = joined(
        spike(GOLD, (x, y, 0), (x + 0.26, y + 0.2, 0), 0.11)
        for x, y in ((0.36, 0.3), (0.56, 0.68), (0.56, 1.05))
    )
    cuff = torus(GOLD, 0.3, 0.08, sides=10, girth=4).at(y=0.06).glowing(0.4)
    great = (
        _claw(shell, CORAL, 0.27) + barbs.glowing(0.4) + cuff + _pearl(0.29).at(-0.07, 0.98, 0.04)
    )
    small = (_claw(shell, CORAL, 0.22) + cuff).scaled(0.72).turned(x=35)
    whisker = tube(
        SAND,
        (0.04, 0.2, 0.8, 0.06),
        (0.3, 0.14, 0.84, 0.1),
        (0.56, -0.12, 0.78, 0.07),
        (0.78, -0.02, 0.72, 0),
        sides=5,
    )
    weed = (
        fan(petal("#20a878", "#90f0b0", 0.62, 0.1), 160, 180, 200).turned(x=-12).at(0, -0.2, 0.72)
    )
    figure["body"] += (whisker.paired() + weed).glowing(0.35).at(y=1.2)
    figure = moved(figure, lambda part: part.scaled(1.12))
    reef = crown(0.5, 0.85, PEARL, 7) + _coral(CORAL, 1.85).turned(y=20)
    reef += _coral("#ff9c50", 1.6).turned(z=28).at(-0.15, 0.1, -0.1)
    reef += _coral("#d878f0", 1.25).turned(z=-14, x=-30).at(0.1, 0.1, -0.1)
    return figure | {
        "crest": mounted(reef, 0, 1.9, -0.25),
        "right": mounted(
            _arm(shell, great.scaled(1.2).turned(z=9), 0.3), 0.8, 1.4, -0.15
        ).mirrored(),
        "left": mounted(_arm(shell, small, 0.1), 0.7, 1.25, 0.45),
        "orbit": _bubbles(2.4, 3.2, 2.8, 3.4),
    }
