"""Fur, finery and faces that several species share, and helpers that put a figure together."""

import math
from collections.abc import Callable

from clashapp.assets.meshes.features import INK, eye, on_ball
from clashapp.assets.meshes.mesh import Figure, Mesh, Point, joined
from clashapp.assets.meshes.shapes import Flat, ball, gem, lathe, loft, plate, star, tube

GOLD = "#ffd23e"


def mounted(part: Mesh, x: float, y: float, z: float) -> Mesh:
    """Moves a part that is built round its hinge into place."""
    return part.hinged(0, 0, 0).at(x, y, z)


def limbs(left: Mesh) -> Figure:
    return {"left": left, "right": left.mirrored()}


def moved(figure: Figure, move: Callable[[Mesh], Mesh], joints: str = "") -> Figure:
    """The figure with the named joints moved, or all of them."""
    return figure | {joint: move(figure[joint]) for joint in joints.split() or figure}


def glare(size: float, iris: str, slant: float = 0.4, lid: float = 0.55, lash: str = INK) -> Mesh:
    """A grown-up's eye, under a lid. A positive slant is fierce, and a negative one gentle."""

    def edge(x: float) -> float:
        return size * lid + slant * x

    lidded = eye(size, iris, 0.26).warped(lambda x, y, z: (x, min(y, edge(x)), z))
    line = ((-1, 0.15, 0.07), (-0.1, 0.42, 0.15), (0.9, 0.2, 0.15), (1.45, -0.05, 0))
    knots = ((x * size, edge(x * size), z * size, r * size) for x, z, r in line)
    return lidded + tube(lash, *knots, sides=4, steps=1)


def blush(colour: str, radius: float, yaw: float, pitch: float) -> Mesh:
    cheek = ball(colour, radius * 0.18, radius * 0.11, 0.03, sides=7).glowing(0.4)
    return on_ball(cheek, radius, yaw, pitch).paired()


def spike(colour: str, root: Point, tip: Point, radius: float) -> Mesh:
    return tube(colour, (*root, radius), (*tip, 0), sides=4, steps=1)


def tuft(colour: str, tip: str, length: float, width: float, sides: int = 5) -> Mesh:
    """A pointed lock of fur that stands on the origin."""
    outline = (0, 0), (width, length * 0.28), (width * 0.7, length * 0.62), (0, length)
    return lathe(colour, *outline, sides=sides).tinted(tip, lambda x, y, z: 1.8 * y / length - 0.7)


def ruff(lock: Mesh, count: int, radius: float, droop: float, start: float = 0) -> Mesh:
    """A collar of upright locks, each leant outward by `droop` degrees."""
    return lock.turned(x=droop).at(z=radius).around(count, start)


def fan(part: Mesh, *tilts: float) -> Mesh:
    """Copies of an upright part, each leant toward +x by so many degrees."""
    return joined(part.turned(z=-tilt) for tilt in tilts)


def petal(colour: str, tip: str, length: float, width: float, curl: float = 0) -> Mesh:
    """It stands on the origin and faces +z, and its tip curls that way."""
    outline = (0, 0), (0.55, 0.25), (1, 0.6), (0.8, 0.86), (0, 1)
    blade = lathe(colour, *outline, sides=6).tinted(tip, lambda x, y, z: 1.5 * y - 0.35)
    return blade.warped(
        lambda x, y, z: (x * width, y * length, z * 0.05 + curl * length * (y * y - 0.25 * x * x))
    )


def shard(colour: str, tip: str, radius: float, height: float) -> Mesh:
    """A crystal that stands on the origin."""
    outline = (radius * 0.6, 0), (radius, height * 0.55), (0, height)
    return lathe(colour, *outline, sides=4).tinted(tip, lambda x, y, z: y / height).faceted()


def crown(radius: float, height: float, jewel: str, points: int = 5) -> Mesh:
    def ring(reach: float, high: float, low: float) -> list[Point]:
        turns = ((math.pi * i / points, low if i % 2 else high) for i in range(2 * points))
        return [(reach * math.sin(a), y, reach * math.cos(a)) for a, y in turns]

    top = ring(radius * 1.25, height, height * 0.42)
    band = loft(GOLD, [ring(radius, 0, 0), top, top, ring(radius * 0.8, 0, 0)]).glowing(0.45)
    stone = gem(jewel, radius * 0.2, radius * 0.55, sides=4).glowing(0.8)
    return band + stone.at(y=height, z=radius * 1.25).around(points)


def crescent(colour: str, radius: float, width: float, sweep: float = 135, steps: int = 12) -> Mesh:
    """A moon round the origin that faces +z, thickest toward +x."""
    rings: list[list[Point]] = []
    for step in range(steps + 1):
        share = 2 * step / steps - 1
        angle, thick = math.radians(sweep * share), width * math.cos(share * math.pi / 2)
        section = (thick / 2, thick / 7), (0, 0), (thick / 2, -thick / 7), (thick, 0)
        ring = [
            ((radius - inset) * math.cos(angle), (radius - inset) * math.sin(angle), z)
            for inset, z in section
        ]
        rings.append(ring if 0 < step < steps else ring[:1])
    return loft(colour, rings)


def cloak(colour: str, gap: float, *profile: Flat, folds: int = 12) -> Mesh:
    """Pleated cloth round the y axis, open by `gap` degrees to each side of the front."""

    def ring(radius: float, y: float) -> list[Point]:
        def spot(fold: int, inset: float) -> Point:
            angle = math.radians(gap + (360 - 2 * gap) * fold / folds)
            reach = radius * (1 + 0.12 * (fold % 2)) - inset
            return reach * math.sin(angle), y, reach * math.cos(angle)

        steps = range(folds + 1)
        return [spot(fold, 0) for fold in steps] + [spot(fold, 0.04) for fold in reversed(steps)]

    return loft(colour, [ring(*level) for level in profile])


def bolt(colour: str, length: float) -> Mesh:
    """Lightning that points up from the origin."""
    lower = plate(colour, 0.06, (-0.14, 0), (0.08, 0), (0.2, 0.56), (0.02, 0.5))
    upper = plate(colour, 0.06, (-0.16, 0.38), (0.08, 0.44), (0.06, 1))
    return (lower + upper).scaled(length).glowing()


def sparkle(colour: str, size: float) -> Mesh:
    return star(colour, size, 4, 0.35).glowing()


def motes(mote: Mesh, radius: float, *heights: float) -> Mesh:
    """Copies that circle the figure, one at each height."""
    step = 360 / len(heights)
    ring = (mote.at(y=y, z=radius).turned(y=70 + step * i) for i, y in enumerate(heights))
    return joined(ring)
