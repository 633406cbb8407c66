"""What hangs in the air behind an arena. The camera looks down, so all of it is low."""

import math

from clashapp.assets.meshes.mesh import Mesh, joined
from clashapp.assets.meshes.shapes import ball, loft, star


def cloud_bank(colour: str, height: float) -> Mesh:
    return joined(
        ball(colour, 2.2, 0.6 + i % 3 * 0.2, 1.2, sides=7)
        .at(y=height + i % 2 * 0.4, z=-14 - i % 3)
        .turned(y=i * 13 - 65)
        for i in range(11)
    ).glowing(0.55)


def stars() -> Mesh:
    return joined(
        star("#fff0b0", 0.12 + i % 3 * 0.07, 4, 0.35)
        .at(y=1 + i * 0.618 % 1 * 5, z=-14)
        .turned(y=i * 3 - 66)
        for i in range(45)
    ).glowing()


def bubbles() -> Mesh:
    return joined(
        ball("#c0f8ff", 0.08 + i % 3 * 0.05, sides=5)
        .at(y=0.6 + i * 0.618 % 1 * 4, z=-8 - i % 4)
        .turned(y=i * 7 - 80)
        for i in range(24)
    ).glowing(0.7)


def aurora(sky: str) -> Mesh:
    """A curtain of thin rays that fade upward into the sky's colour."""

    def ray(i: int) -> Mesh:
        height = 2.2 + 0.7 * math.sin(i * 1.9)
        rings = [[(-0.2, y, 0), (0.2, y, 0), (0, y, -0.1)] for y in (0, height * 0.5, height)]
        shaft = loft("#50ffb0", rings).tinted("#40b0ff", lambda x, y, z: math.sin(i / 7) ** 2)
        shaft = shaft.tinted("#a060f0", lambda x, y, z: 1.4 * y / height)
        shaft = shaft.tinted(sky, lambda x, y, z: 2 * y / height - 1)
        return shaft.at(y=1.9 + 0.7 * math.sin(i / 4.5), z=-14).turned(y=i * 1.5 - 66)

    return joined(map(ray, range(89))).glowing()
