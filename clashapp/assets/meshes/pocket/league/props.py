"""What stands round the League's arenas. Each prop stands on the origin."""

from clashapp.assets.meshes.mesh import Mesh, joined
from clashapp.assets.meshes.pocket.arena import BARK, GOLD, pine
from clashapp.assets.meshes.pocket.dragons import flame, leaf
from clashapp.assets.meshes.pocket.league.toadstool import STEM, cap
from clashapp.assets.meshes.shapes import ball, box, cone, drum, gem, lathe, plate, star, tube


def pumpkin() -> Mesh:
    lobes = ball("#ff8a20", 0.3, 0.4, 0.34, sides=6).at(y=0.38, z=0.24).around(6)
    return lobes + drum("#4c8a30", 0.07, 0.3, sides=5).at(y=0.7)


def palm() -> Mesh:
    trunk = tube("#b8864a", (0, 0, 0, 0.2), (0.15, 1.4, 0, 0.15), (0.5, 2.7, 0, 0.12), sides=6)
    frond = (
        leaf("#2fb060", 1.6).turned(x=90).warped(lambda x, y, z: (x, y + x * (0.7 - 0.6 * x), z))
    )
    nuts = ball(BARK, 0.15, sides=5).at(y=-0.1, z=0.18).around(3)
    return trunk + (frond.around(7) + nuts).at(0.5, 2.75)


def coral(colour: str) -> Mesh:
    arm = tube(colour, (0, 0, 0, 0.13), (0.3, 0.4, 0, 0.1), (0.38, 0.85, 0, 0.08), sides=5)
    return (arm.around(4) + arm.scaled(0.3, 1.35, 1)).glowing(0.3)


def vent() -> Mesh:
    rock = lathe("#4a3440", (1, 0), (0.6, 0.9), (0.4, 1.9), (0, 1.8), sides=6)
    return rock.tinted("#ff5a20", lambda x, y, z: y - 1.3) + flame(1.2).at(y=1.85)


def mushroom(colour: str) -> Mesh:
    stem = tube(STEM, (0, 0, 0, 0.38), (0.1, 1, 0, 0.26), (0, 2, 0, 0.24), sides=6)
    return stem + cap(colour).scaled(1.25, 0.85, 1.25).at(y=1.9).glowing(0.45)


def crystals(colour: str) -> Mesh:
    shard = lathe(colour, (0.22, 0), (0.36, 1.8), (0, 2.6), sides=5)
    shard = shard.tinted("#ffffff", lambda x, y, z: y * 0.3 - 0.3)
    return (shard + shard.scaled(0.6).turned(x=32).around(4, 25)).glowing(0.45)


def snowy_pine() -> Mesh:
    return pine("#2f8078").tinted("#ffffff", lambda x, y, z: (y > 0.85) * (1.2 - x * x - z * z))


def cactus() -> Mesh:
    green = "#3fa060"
    arm = tube(green, (0, 0.9, 0, 0.17), (0.55, 1, 0, 0.17), (0.65, 1.7, 0, 0.16), sides=6)
    trunk = tube(green, (0, 0, 0, 0.27), (0, 2.3, 0, 0.25), sides=7)
    return trunk + arm + arm.mirrored().at(y=-0.35) + gem("#ff6b9a", 0.16, 0.2).at(y=2.5)


def obelisk() -> Mesh:
    return lathe("#d8945a", (0.55, 0), (0.36, 2.8), sides=4) + cone(GOLD, 0.38, 0.55, 4).at(y=2.8)


def headstone() -> Mesh:
    slab = box("#9a9ac0", 0.7, 0.7, 0.2).at(y=0.35) + ball("#9a9ac0", 0.35, 0.3, 0.11).at(y=0.7)
    return slab.turned(z=7) + (drum("#fff0d0", 0.07, 0.25, 5) + flame(0.3).at(y=0.28)).at(
        0.5, 0, 0.3
    )


def dead_tree() -> Mesh:
    wood = "#382858"
    bough = tube(
        wood, (0, 1.3, 0, 0.14), (0.7, 1.9, 0, 0.1), (0.8, 2.5, 0, 0.06), (1.2, 2.7, 0, 0), sides=4
    )
    trunk = tube(
        wood, (0, 0, 0, 0.34), (0.12, 1.2, 0, 0.2), (-0.1, 2.4, 0, 0.1), (0.2, 3.3, 0, 0), sides=5
    )
    lantern = gem("#b8ff70", 0.17, 0.45).glowing().at(0.72, 1.5, 0.1)
    return trunk + bough + bough.mirrored().at(y=-0.4) + lantern


def column() -> Mesh:
    marble = "#fff8f0"
    slabs = joined(box(marble, 0.95, 0.22, 0.95).at(y=y) for y in (0.11, 2.9))
    bands = joined(drum(GOLD, 0.39, 0.14, sides=8).at(y=y) for y in (0.22, 2.65))
    return (drum(marble, 0.32, 2.8, sides=8) + slabs + bands).glowing(0.2) + flame(0.8).at(y=3.05)


def sunflower() -> Mesh:
    stalk = tube("#48a848", (0, 0, 0, 0.1), (0.1, 1.2, 0, 0.08), (0, 2.3, 0, 0.07), sides=4)
    leaves = leaf("#58c452", 0.9).turned(z=30).at(y=0.8).paired()
    head = star(GOLD, 0.85, 11, 0.6) + ball("#804820", 0.36, 0.36, 0.2, sides=7).at(z=0.14)
    return stalk + leaves + head.glowing(0.35).turned(x=-15).at(y=2.4, z=0.15)


def lavender() -> Mesh:
    sprig = cone("#48a848", 0.05, 0.6, 3) + ball("#b080f8", 0.11, 0.32, sides=4).at(y=0.75)
    return (sprig + sprig.turned(x=24).around(5)).glowing(0.2)


def crag() -> Mesh:
    peak = lathe("#585c88", (0.9, 0), (0.6, 1.1), (0.42, 1.3), (0, 2.7), sides=5)
    peak = peak.tinted("#d0d8f8", lambda x, y, z: y * 0.6 - 0.7)
    return peak + peak.scaled(0.55).turned(y=30).at(0.75, 0, 0.3)


def thunderbolt() -> Mesh:
    """A cloud, and the lightning that joins it to the ground."""
    upper = plate("#fff070", 0.08, (-0.4, 1.2), (0.1, 1.3), (0.5, 2.7), (0, 2.7))
    lower = plate("#fff070", 0.08, (-0.25, 0), (0.45, 1.65), (-0.05, 1.5))
    puffs = (0, 3, 0, 0.7), (-0.75, 2.8, 0.1, 0.5), (0.75, 2.85, 0.1, 0.55)
    cloud = joined(ball("#7878b0", r, r * 0.7, r, sides=7).at(*spot) for *spot, r in puffs)
    return (upper + lower).glowing() + cloud.glowing(0.25)


def starflowers(colour: str) -> Mesh:
    hedge = ball("#308078", 0.55, 0.4, sides=6).at(y=0.25)
    blooms = ((-0.35, 0.62, 0.25), (0.05, 0.9, 0.1), (0.38, 0.55, 0.3))
    return hedge + joined(star(colour, 0.22).at(*spot) for spot in blooms).glowing(0.9)


def kelp() -> Mesh:
    knots = ((0.18 * (-1) ** i, 0.75 * i, 0, r) for i, r in enumerate((0.08, 0.2, 0.2, 0.16, 0)))
    blade = tube("#28a070", *knots, sides=4).tinted("#b0f070", lambda x, y, z: y / 3.5)
    return (blade + blade.scaled(0.7).turned(z=16).at(-0.3).paired()).glowing(0.3)
