"""A coloured triangle mesh, and the ways to place, paint and combine it."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from itertools import chain

Point = tuple[float, float, float]
Triangle = tuple[int, int, int]
# Linear red, green and blue, how much the surface shines by itself, and the strength of its halo.
Colour = tuple[float, float, float, float, float]

ORIGIN: Point = (0, 0, 0)


def add(a: Point, b: Point, times: float = 1) -> Point:
    return a[0] + b[0] * times, a[1] + b[1] * times, a[2] + b[2] * times


def cross(a: Point, b: Point) -> Point:
    return a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]


def unit(a: Point) -> Point:
    return add(ORIGIN, a, 1 / (math.hypot(*a) or 1))


def linear(colour: str) -> Colour:
    red, green, blue = (math.pow(part / 255, 2.2) for part in bytes.fromhex(colour[1:]))
    return red, green, blue, 0, 0


@dataclass(frozen=True, slots=True)
class Mesh:
    """Triangles that share a point are shaded smoothly across it. Figures face +z; +y is up."""

    points: tuple[Point, ...] = ()
    colours: tuple[Colour, ...] = ()
    triangles: tuple[Triangle, ...] = ()
    pivot: Point = ORIGIN

    def __add__(self, other: "Mesh") -> "Mesh":
        n = len(self.points)
        shifted = tuple((a + n, b + n, c + n) for a, b, c in other.triangles)
        points, colours = self.points + other.points, self.colours + other.colours
        return Mesh(points, colours, self.triangles + shifted, self.pivot)

    def warped(self, warp: Callable[[float, float, float], Point]) -> "Mesh":
        points = tuple(warp(*point) for point in self.points)
        return replace(self, points=points, pivot=warp(*self.pivot))

    def at(self, x: float = 0, y: float = 0, z: float = 0) -> "Mesh":
        return self.warped(lambda a, b, c: (a + x, b + y, c + z))

    def scaled(self, x: float, y: float | None = None, z: float | None = None) -> "Mesh":
        return self.warped(lambda a, b, c: (a * x, b * (y or x), c * (z or x)))

    def turned(self, x: float = 0, y: float = 0, z: float = 0) -> "Mesh":
        """Rolls by `z` degrees, then pitches by `x`, then yaws by `y`."""

        def spun(u: float, v: float, degrees: float) -> tuple[float, float]:
            sine, cosine = math.sin(math.radians(degrees)), math.cos(math.radians(degrees))
            return u * cosine - v * sine, u * sine + v * cosine

        def turn(a: float, b: float, c: float) -> Point:
            a, b = spun(a, b, z)
            b, c = spun(b, c, x)
            c, a = spun(c, a, y)
            return a, b, c

        return self.warped(turn)

    def mirrored(self) -> "Mesh":
        flipped = self.warped(lambda x, y, z: (-x, y, z))
        return replace(flipped, triangles=tuple((a, c, b) for a, b, c in self.triangles))

    def paired(self) -> "Mesh":
        return self + self.mirrored()

    def around(self, count: int, start: float = 0) -> "Mesh":
        """Copies, evenly spaced round the y axis."""
        return joined(self.turned(y=start + 360 * i / count) for i in range(count))

    def hinged(self, x: float, y: float, z: float) -> "Mesh":
        """Sets the point that the screen turns this part about."""
        return replace(self, pivot=(x, y, z))

    def glowing(self, glow: float = 1) -> "Mesh":
        """Makes it shine by itself. From 0.6 up, it gets a halo too."""
        shining = replace(self, colours=tuple((*c[:3], glow, c[4]) for c in self.colours))
        return shining.haloed(min(1, 4 * (glow - 0.6)))

    def haloed(self, halo: float = 1) -> "Mesh":
        """Gives it a halo, which shows on high quality."""
        return replace(self, colours=tuple((*c[:4], max(c[4], halo)) for c in self.colours))

    def tinted(self, colour: str, amount: Callable[[float, float, float], float]) -> "Mesh":
        """Blends each point toward a colour, by an amount from 0 to 1."""
        red, green, blue, *_ = linear(colour)

        def blend(old: Colour, point: Point) -> Colour:
            share = min(1, max(0, amount(*point)))
            return (*add(old[:3], add((red, green, blue), old[:3], -1), share), old[3], old[4])

        return replace(self, colours=tuple(map(blend, self.colours, self.points)))

    def faceted(self) -> "Mesh":
        corners = list(chain.from_iterable(self.triangles))
        return Mesh(
            tuple(self.points[i] for i in corners),
            tuple(self.colours[i] for i in corners),
            tuple((i, i + 1, i + 2) for i in range(0, len(corners), 3)),
            self.pivot,
        )

    def normals(self) -> list[Point]:
        sums = [ORIGIN] * len(self.points)
        for triangle in self.triangles:
            a, b, c = (self.points[i] for i in triangle)
            facing = cross(add(b, a, -1), add(c, a, -1))
            for i in triangle:
                sums[i] = add(sums[i], facing)
        return list(map(unit, sums))


# The parts of one model, by the names of their joints.
Figure = dict[str, Mesh]


def joined(meshes: Iterable[Mesh]) -> Mesh:
    return sum(meshes, Mesh())
