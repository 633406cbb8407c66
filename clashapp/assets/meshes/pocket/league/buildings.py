"""What people have built round the League's arenas. Each prop stands on the origin."""

from clashapp.assets.meshes.mesh import Mesh, joined
from clashapp.assets.meshes.pocket.arena import BARK, GOLD
from clashapp.assets.meshes.shapes import ball, box, cone, drum, gem, lathe, plate, torus, tube

CREAM, BRASS, COPPER, LAMPLIGHT = "#fff4e0", "#f0b848", "#d07848", "#ffe890"


def _pole(colour: str, radius: float, height: float) -> Mesh:
    return lathe(colour, (radius, 0), (radius, height), (0, height), sides=5)


def hive() -> Mesh:
    coils = (0.4, 0), (0.52, 0.14), (0.42, 0.28), (0.48, 0.42), (0.32, 0.56), (0.34, 0.7), (0, 0.9)
    straw = lathe("#ffc040", *coils, sides=8).glowing(0.2)
    door = ball("#603818", 0.13, 0.14, 0.08, sides=5).at(y=0.17, z=0.48)
    return drum(BARK, 0.4, 0.25, sides=6) + (straw + door).at(y=0.25)


def lighthouse() -> Mesh:
    bands = joined(
        lathe(("#f05058", CREAM)[i % 2], (0.7 - 0.07 * i, 0), (0.63 - 0.07 * i, 0.6), sides=8).at(
            y=0.6 * i
        )
        for i in range(4)
    )
    lamp = drum(LAMPLIGHT, 0.32, 0.5, sides=6).glowing() + cone("#f05058", 0.52, 0.45).at(y=0.5)
    return bands + drum("#405068", 0.6, 0.1, sides=8).at(y=2.4) + lamp.at(y=2.5)


def sailboat(colour: str) -> Mesh:
    hull = lathe(colour, (0.35, 0), (0.55, 0.45), (0.45, 0.45), (0, 0.35), sides=8)
    main = plate(CREAM, 0.08, (0.08, 0.75), (1.1, 0.75), (0.08, 2.6))
    jib = plate(colour, 0.06, (-1, 0.7), (-0.08, 0.7), (-0.08, 2.2))
    return hull.scaled(2.3, 1, 1) + _pole(BARK, 0.05, 2.7) + (main + jib).glowing(0.3)


def mooring() -> Mesh:
    piles = _pole("#8a6848", 0.2, 1.2) + _pole("#a07850", 0.18, 0.8).at(0.38, 0, 0.1)
    belt = torus(CREAM, 0.26, 0.09, sides=8, girth=4).tinted("#f05058", lambda x, y, z: x * z * 40)
    return piles + belt.turned(x=90).at(y=0.7, z=0.28)


def kite(colour: str) -> Mesh:
    left = plate(colour, 0.04, (0, -0.75), (0, 0.55), (-0.5, 0.12))
    right = plate(CREAM, 0.04, (0, -0.75), (0.5, 0.12), (0, 0.55))
    bows = joined(
        box(colour, 0.22, 0.1, 0.03).turned(z=20 * i).at(0.08 * i * i, -0.75 - 0.22 * i)
        for i in (1, 2, 3)
    )
    line = tube(CREAM, (-0.6, 0, 0, 0.02), (-0.3, 1.3, 0, 0.02), (0.3, 2.7, -0.1, 0.02), sides=3)
    sail = (left + right + bows).glowing(0.4).turned(z=-20).at(0.3, 2.8)
    return _pole(BARK, 0.08, 0.35).at(-0.6) + line + sail


def _wheel(spoke: Mesh, count: int) -> Mesh:
    """Copies of a part that points along +z, spread round a hub that faces the camera."""
    return spoke.around(count, 45).turned(x=90)


def windmill() -> Mesh:
    tower = lathe(CREAM, (0.75, 0), (0.48, 2), sides=7) + cone("#e85858", 0.65, 0.7).at(y=2)
    blade = box(BARK, 0.07, 0.07, 1.4).at(z=0.7) + box("#ffffff", 0.36, 0.03, 1).at(0.2, 0, 0.9)
    door = box("#3878c8", 0.32, 0.6, 0.1).at(y=0.3, z=0.68)
    return tower + door + _wheel(blade, 4).at(y=2, z=0.75)


def pinwheel(colour: str) -> Mesh:
    vane = plate(colour, 0.04, (0, 0), (0.3, 0.2), (0, 0.48)).turned(x=90).glowing(0.3)
    return _pole(CREAM, 0.035, 0.9) + _wheel(vane, 4).at(y=0.9, z=0.08)


def cog(colour: str, radius: float) -> Mesh:
    teeth = _wheel(box(colour, 0.32, 0.26, 0.34).at(z=0.9), 8)
    body = drum(colour, 0.82, 0.28, sides=8).at(y=-0.14) + drum("#584858", 0.26, 0.24, sides=6)
    return (teeth + body.turned(x=90)).at(y=0.95).scaled(radius).glowing(0.2)


def boiler() -> Mesh:
    tank = lathe(COPPER, (0.75, 0), (0.75, 1.4), (0.5, 1.8), (0.22, 1.9), (0.22, 2.7), sides=8)
    hoops = joined(lathe(BRASS, (0.79, y), (0.79, y + 0.12), sides=8) for y in (0.1, 1.25))
    pipe = tube("#68a8b0", (0.6, 1, 0, 0.13), (1.1, 0.9, 0, 0.13), (1.15, 0, 0, 0.13), sides=5)
    fire = box("#ffa030", 0.5, 0.4, 0.2).glowing().at(y=0.65, z=0.68)
    steam = ball(CREAM, 0.3, sides=5).at(0.05, 2.9) + ball(CREAM, 0.42, sides=5).at(0.4, 3.3)
    return tank + hoops + pipe + fire + steam.glowing(0.4)


def _lantern(colour: str) -> Mesh:
    return ball(colour, 0.3, 0.26, sides=6).glowing(0.9) + _pole(GOLD, 0.1, 0.62).at(y=-0.32)


def lantern_post(colour: str) -> Mesh:
    frame = _pole("#782838", 0.08, 3) + box("#782838", 1.5, 0.1, 0.1).at(y=2.9)
    return frame + joined(_lantern(colour).at(0.62, y) for y in (2.55, 1.9)).paired()


def stall(colour: str) -> Mesh:
    awning = joined(
        box((colour, CREAM)[i % 2], 0.4, 0.08, 1.4).turned(x=24).at(0.4 * i - 0.8, 2)
        for i in range(5)
    )
    counter = box("#a86038", 1.8, 0.75, 0.9).at(y=0.38) + _pole(BARK, 0.06, 1.9).at(0.85).paired()
    wares = joined(
        ball(fruit, 0.22, sides=5).at(0.5 * i - 0.5, 0.9, 0.2)
        for i, fruit in enumerate(("#ff5858", GOLD, "#80d858"))
    )
    return (awning + wares).glowing(0.4) + counter + _lantern("#ffb040").at(0.95, 1.35, 0.7)


def steamers() -> Mesh:
    basket = lathe("#e8b870", (0.36, 0), (0.44, 0.24), (0, 0.26), sides=7)
    buns = ball(CREAM, 0.16, sides=5).at(y=0.6, z=0.19).around(3)
    return (basket + basket.at(y=0.25) + buns).glowing(0.25)


def lightning_rod() -> Mesh:
    coils = joined(drum(COPPER, 0.3 - 0.06 * i, 0.07, 6).at(y=0.3 + 0.22 * i) for i in range(3))
    return _pole("#a8b0d0", 0.06, 1) + coils + gem("#80e8ff", 0.17, 0.4).glowing().at(y=1.15)


def telescope() -> Mesh:
    legs = _pole(BARK, 0.06, 1.6).at(y=-1.6).turned(x=22).around(3, 30).at(y=1.48)
    barrel = lathe(BRASS, (0, -1), (0.1, -1), (0.12, -0.5), (0.22, -0.5), (0.3, 1), sides=7)
    lens = drum("#90e0ff", 0.34, 0.16, sides=7).glowing(0.7).at(y=1)
    return legs + (barrel.glowing(0.3) + lens).turned(z=-55).at(y=1.7)


def orrery(colour: str) -> Mesh:
    foot = lathe("#b8b0e8", (0.55, 0), (0.2, 0.35), (0.12, 1.5), (0.3, 1.6), (0, 1.6), sides=6)
    hoop = torus(GOLD, 0.95, 0.06, sides=12, girth=3).turned(x=20, z=22)
    return foot + (ball(colour, 0.58, sides=8) + hoop).glowing(0.65).at(y=2.3)


def broken_arch() -> Mesh:
    stone = "#d8e8d0"
    pillars = _pole(stone, 0.3, 2.4).at(-0.7) + _pole(stone, 0.3, 1.4).turned(z=-7).at(0.7)
    lintel = box(stone, 1.4, 0.35, 0.7).turned(z=-6).at(-0.4, 2.55)
    ruin = pillars + lintel + box(stone, 2.2, 0.25, 0.9).at(y=0.12)
    return ruin.tinted("#38a080", lambda x, y, z: 0.7 - y * 0.5).glowing(0.2)


def amphora() -> Mesh:
    outline = (0.16, 0), (0.4, 0.5), (0.34, 0.75), (0.14, 0.88), (0.24, 1.08), (0, 1)
    handle = torus(GOLD, 0.15, 0.04, sides=5, girth=3).turned(x=90).at(0.3, 0.85)
    return (lathe("#f09050", *outline, sides=7) + handle.paired()).turned(z=16).glowing(0.25)


def throne() -> Mesh:
    ice = "#c8e8ff"
    steps = box("#8098e0", 3.4, 0.6, 2.2).at(y=0.3) + box(ice, 1.7, 0.9, 1.3).at(y=1)
    arms = box(GOLD, 0.25, 0.5, 1.3).at(0.9, 1.6).paired()
    back = joined(
        lathe(ice, (0.2, 0), (0.3, 2 - 0.4 * abs(i)), (0, 2.8 - 0.5 * abs(i)), sides=4)
        .turned(z=-11 * i)
        .at(0.3 * i, 1.2, -0.55)
        for i in range(-2, 3)
    )
    jewel = gem("#50ffb0", 0.26, 0.7).glowing().at(y=2.7, z=-0.2)
    return (steps + arms + back).faceted().glowing(0.35) + jewel


def banner(colour: str) -> Mesh:
    cloth = plate(colour, 0.05, (0, 0.9), (0.42, 1.3), (0.42, 2.5), (-0.42, 2.5), (-0.42, 1.3))
    badge = gem("#ffffff", 0.18, 0.6, sides=4).at(y=1.85)
    frame = _pole("#d8e8ff", 0.06, 2.9) + box(GOLD, 1.05, 0.09, 0.09).at(y=2.53, z=0.1)
    return frame + (cloth + badge).glowing(0.5).at(z=0.12) + gem(GOLD, 0.13, 0.4).at(y=3)
