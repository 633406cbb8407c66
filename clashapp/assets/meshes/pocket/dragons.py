"""The dragons: Emberwing and Mosshorn, and Pyredrake and Elderhorn, which they grow into."""

import math
from dataclasses import dataclass

from clashapp.assets.meshes.features import WHITE, eye, on_ball, stroke, wing
from clashapp.assets.meshes.mesh import Figure, Mesh, Point, joined
from clashapp.assets.meshes.pocket.parts import GOLD, fan, glare, motes, moved, ruff, spike, tuft
from clashapp.assets.meshes.shapes import ball, cone, gem, lathe, plate, star, tube

CLAW = "#fff6e0"


@dataclass(frozen=True, slots=True)
class Drake:
    """The wing is built at the origin, the crest round the head and the tip at the tail's end."""

    scales: str
    belly: str
    spikes: str
    eye: Mesh
    brow_slant: float
    girth: float
    wing: Mesh
    crest: Mesh
    tip: Mesh
    back: Mesh
    cheeks: str = "#ff8a7a"


def _head(drake: Drake) -> Mesh:
    snout = ball(drake.scales, 0.42, 0.24, 0.42, sides=14).at(y=-0.17, z=0.44)
    nostrils = ball("#7a3420", 0.04, 0.03, 0.03, sides=6).at(0.14, -0.02, 0.74).paired()
    fangs = cone(WHITE, 0.05, 0.13, sides=5).turned(z=180).at(0.22, -0.3, 0.68).paired()
    blush = on_ball(ball(drake.cheeks, 0.12, 0.07, 0.03, sides=8), 0.65, 57, -9).paired()
    brows = on_ball(
        stroke(drake.spikes, 0.26, 0.04, -0.03).turned(z=drake.brow_slant), 0.61, 33, 41
    )
    skull = ball(drake.scales, 0.66, 0.6, 0.6, sides=18)
    return (skull + snout).glowing(0.12) + nostrils + fangs + blush + brows.paired() + drake.crest


def _body(drake: Drake) -> Mesh:
    pear = (0, 0.2), (0.42, 0.26), (0.64, 0.55), (0.62, 0.9), (0.45, 1.3), (0.32, 1.6), (0, 1.7)
    plates = ((0.52, 0.4, 0.44), (0.76, 0.43, 0.46), (1, 0.38, 0.4), (1.22, 0.3, 0.32))
    belly = joined(ball(drake.belly, width, 0.19, 0.22).at(y=y, z=z) for y, width, z in plates)
    trunk = (lathe(drake.scales, *pear, sides=14) + belly.glowing(0.15)).scaled(
        drake.girth, 1, drake.girth
    )
    arm = tube(
        drake.scales, (0.38, 1.22, 0.15, 0.14), (0.58, 1.05, 0.4, 0.12), (0.48, 1.08, 0.66, 0.11)
    )
    claws = joined(
        cone(CLAW, 0.035, 0.12, sides=4).turned(x=100).at(x, 1.08, 0.73) for x in (0.42, 0.53)
    )
    return trunk + (arm + claws).paired() + drake.back


def _legs(drake: Drake) -> Mesh:
    toes = joined(
        cone(CLAW, 0.06, 0.16, sides=5).turned(x=95).at(x, 0.08, 0.56) for x in (-0.12, 0, 0.12)
    )
    leg = ball(drake.scales, 0.26, 0.34, 0.34).at(y=0.42) + ball(drake.scales, 0.23, 0.13, 0.36).at(
        y=0.12, z=0.24
    )
    return (leg + toes).turned(y=14).at(0.46 * drake.girth).paired()


def dragon(drake: Drake) -> Figure:
    def raised(part: Mesh) -> Mesh:
        return part.turned(x=-5).at(y=1.98, z=0.16)

    tongue = ball("#ff6b8a", 0.24, 0.07, 0.26, sides=8).at(y=-0.33, z=0.44)
    jaw = ball(drake.belly, 0.37, 0.15, 0.38, sides=12).at(y=-0.39, z=0.38) + tongue
    throat = ball("#5a1430", 0.35, 0.16, 0.34, sides=8).at(y=-0.29, z=0.4)
    spine = (
        (0, 0.62, -0.35, 0.34),
        (0, 0.42, -0.95, 0.24),
        (0, 0.55, -1.45, 0.15),
        (0, 1, -1.7, 0.08),
    )
    ridge = joined(
        cone(drake.spikes, 0.1, 0.26, sides=4).turned(x=-15).at(0, y + r * 0.8, z)
        for _, y, z, r in spine[1:3]
    )
    left = drake.wing.turned(z=14, y=28).at(0.28, 1.35, -0.3).hinged(0.28, 1.35, -0.3)
    return {
        "legs": _legs(drake),
        "body": _body(drake).hinged(0, 0.45, 0),
        "head": raised(_head(drake) + throat).hinged(0, 1.55, 0.05),
        "eyes": raised(on_ball(drake.eye, 0.585, 34, 14).paired()).hinged(0, 2.14, 0.6),
        "jaw": raised(jaw).hinged(0, 1.66, 0.2),
        "left": left,
        "right": left.mirrored(),
        "tail": (tube(drake.scales, *spine, sides=9, steps=3) + ridge).hinged(0, 0.6, -0.4),
        "tip": drake.tip.at(0, 1, -1.7).hinged(0, 1, -1.7),
    }


def flame(height: float) -> Mesh:
    outline = (0, -0.1), (0.2, 0.02), (0.27, 0.24), (0.17, 0.55), (0.06, 0.8), (0, 1.05)
    tongue = lathe("#ffe85c", *outline, sides=8).tinted("#ff3c1e", lambda x, y, z: y * 1.3)
    return tongue.warped(lambda x, y, z: (x, y, z - 0.3 * y * y)).scaled(height).glowing()


def emberwing() -> Figure:
    red = "#e8462a"
    horns = tube(
        CLAW, (0.38, 0.36, -0.1, 0.13), (0.56, 0.62, -0.32, 0.09), (0.54, 0.92, -0.6, 0)
    ).paired()
    mohawk = joined(
        flame(size).at(y=0.54).turned(x=lean)
        for size, lean in ((0.45, 22), (0.72, -6), (0.52, -38))
    )
    fins = joined(cone(red, 0.09, 0.34, sides=4).turned(z=-tilt, y=30) for tilt in (70, 105))
    ridge = joined(
        cone(red, 0.12, 0.34, sides=4).turned(x=-70).at(0, y, z)
        for y, z in ((1.4, -0.36), (1.08, -0.52))
    )
    return dragon(
        Drake(
            scales="#ffb62e",
            belly="#fff0c0",
            spikes=red,
            eye=eye(0.2, "#18a0d8"),
            brow_slant=18,
            girth=0.95,
            wing=wing("#ff6a3c", "#ffb62e", (0.62, 0.8), (1.55, 1.1), (1.5, 0.25), (0.95, -0.25)),
            crest=horns + mohawk + fins.at(0.58, -0.05, -0.1).paired(),
            tip=flame(0.95) + flame(0.55).turned(z=38).paired(),
            back=ridge,
        )
    )


def blossom(size: float) -> Mesh:
    petals = ball("#ff9fc8", 0.42, 0.16, 0.52, sides=6).at(z=0.55).around(5).turned(x=90)
    return (petals + ball("#ffe066", 0.3, sides=6).at(z=0.08)).scaled(size).glowing(0.35)


def leaf(colour: str, length: float) -> Mesh:
    outline = (0, 0), (0.3, -0.2), (0.68, -0.17), (1, 0), (0.68, 0.17), (0.3, 0.2)
    vein = tube("#d8f59a", (0, 0, 0, 0.05), (0.85, 0, 0, 0.01), sides=4, steps=1)
    return (plate(colour, 0.035, *outline) + vein).scaled(length).glowing(0.2)


def mosshorn() -> Figure:
    wood, moss = "#a9744a", "#2f9448"
    beam = tube(wood, (0.3, 0.42, 0, 0.1), (0.56, 0.78, -0.08, 0.08), (0.62, 1.22, -0.1, 0.04))
    tines = tube(wood, (0.5, 0.7, -0.06, 0.06), (0.86, 0.82, 0, 0.05), (1, 1.06, 0, 0.03))
    tines += tube(wood, (0.58, 0.9, -0.08, 0.05), (0.34, 1.14, 0, 0.03))
    antlers = (
        beam
        + tines
        + blossom(0.17).at(1, 1.1, 0.04)
        + leaf("#5fd058", 0.34).turned(z=70).at(0.62, 1.2, -0.1)
    )
    cap = joined(
        ball(moss, r, r * 0.6, r, sides=7).at(x, y, z)
        for x, y, z, r in (
            (0, 0.55, 0.1, 0.27),
            (0.22, 0.5, -0.15, 0.25),
            (-0.22, 0.5, -0.15, 0.25),
        )
    )
    ears = leaf("#4cb84c", 0.55).turned(z=-12, y=15).at(0.58, 0.08, -0.05)
    ruff = ball(moss, 0.21, 0.16, 0.21, sides=6).at(y=1.46, z=0.42).around(8, 22)
    fronds = ((62, 1.25, "#3fae58"), (28, 1.5, "#5fd058"), (-6, 1.15, "#3fae58"))
    return dragon(
        Drake(
            scales="#96dc52",
            belly="#fff0a0",
            spikes=moss,
            eye=eye(0.2, "#b0682a"),
            brow_slant=-10,
            girth=1.16,
            wing=joined(
                leaf(colour, length).turned(z=tilt).at(z=tilt / 900)
                for tilt, length, colour in fronds
            ),
            crest=(antlers + ears).paired()
            + cap
            + blossom(0.22).turned(x=-35).at(-0.12, 0.68, 0.28),
            tip=blossom(0.42).turned(x=-25, y=70).at(y=0.16)
            + leaf(moss, 0.45).turned(z=10).around(3),
            back=ruff + ball(moss, 0.5, 0.42, 0.26, sides=7).at(y=1, z=-0.52),
        )
    )


def _grown(drake: Drake, height: float, chest: float, head: Point) -> Figure:
    """A taller dragon with a deep chest and a long muzzle. Its head's middle is at `head`."""

    def built_up(x: float, y: float, z: float) -> Point:
        swell = 1.05 + chest * math.exp(-(((y - 1.25) / 0.38) ** 2))
        return x * swell, y * height, z * (0.5 + swell / 2) + 0.08 * y

    def muzzled(x: float, y: float, z: float) -> Point:
        return x * 0.92, y * 0.84, z * 0.9 + 0.7 * max(0, z - 0.55)

    figure = moved(dragon(drake), lambda part: part.warped(built_up), "body")
    figure = moved(figure, lambda part: part.scaled(1.2, 1.35, 1.2), "legs")
    figure = moved(figure, lambda part: part.at(y=1.35 * (height - 1)), "left right")
    figure = moved(figure, lambda part: part.scaled(1.2, 1.2, 0.95), "tail tip")
    return moved(
        figure, lambda part: part.at(0, -1.98, -0.16).warped(muzzled).at(*head), "head eyes jaw"
    )


def pyredrake() -> Figure:
    scales, dark = "#d42c38", "#58142c"
    horn = tube(
        CLAW,
        (0.34, 0.36, 0, 0.17),
        (0.66, 0.66, -0.3, 0.14),
        (0.72, 1.05, -0.5, 0.08),
        (0.5, 1.45, -0.4, 0),
    ).tinted(dark, lambda x, y, z: (y - 0.7) * 1.6)
    frill = fan(tuft(dark, GOLD, 0.62, 0.12, sides=4), 55, 85, 115).turned(y=35).at(0.5, -0.1, -0.1)
    mane = joined(
        flame(size).at(y=0.5).turned(x=lean)
        for size, lean in ((0.6, 20), (1, -8), (0.95, -45), (0.8, -85))
    )
    nose = spike(CLAW, (0, 0, 0.66), (0, 0.3, 0.78), 0.09)
    pauldron = fan(tuft(dark, GOLD, 0.5, 0.15, sides=4), 35, 70, 105).at(0.36, 1.28, 0.1)
    heart = gem("#7fe8ff", 0.13, 0.3, sides=4).glowing().at(0, 1.24, 0.54)
    neck = tube(scales, (0, 1.4, 0, 0.32), (0, 1.85, 0.08, 0.27), sides=8, steps=1)
    tips = (0.85, 1.72), (1.5, 1.3), (1.5, 0.35), (1.05, -0.35)
    sail = wing("#ff5a24", dark, (0.5, 1.1), *tips).tinted(
        GOLD, lambda x, y, z: (math.hypot(x - 0.5, y - 1.1) - 0.8) * 0.9
    )
    sail = sail.glowing(0.55) + joined(
        flame(0.4).turned(z=-25).at(x - 0.04, y - 0.06) for x, y in tips[:2]
    )
    drake = Drake(
        scales=scales,
        belly="#ffc850",
        spikes=dark,
        eye=glare(0.22, "#18b8f0", 0.45, lash=dark),
        brow_slant=26,
        girth=0.98,
        wing=sail.turned(y=-14),
        crest=(horn + frill).paired() + mane + nose,
        tip=flame(1.1) + flame(0.75).turned(z=42).paired(),
        back=pauldron.paired() + heart + neck,
        cheeks=scales,
    )
    return _grown(drake, 1.3, 0.32, (0, 2.6, 0.4))


def elderhorn() -> Figure:
    wood, moss, pale = "#8a5a38", "#1f7a48", "#f4fadc"
    antler = tube(
        wood,
        (0.3, 0.4, 0, 0.17),
        (0.8, 0.75, -0.1, 0.13),
        (1.3, 0.95, -0.1, 0.1),
        (1.5, 1.3, -0.1, 0.06),
        sides=5,
    )
    antler += tube(
        wood, (0.65, 0.65, -0.1, 0.1), (0.6, 1.1, -0.1, 0.08), (0.7, 1.5, -0.1, 0.05), sides=5
    )
    antler += spike(wood, (0.5, 0.55, 0), (0.7, 0.95, 0.5), 0.09)
    for x, y, size in ((1.42, 1.3, 0.4), (0.66, 1.58, 0.48)):
        bough = ball("#ff7fb4", size, size * 0.8, size * 0.8, sides=7).faceted()
        antler += bough.tinted("#ffe4f0", lambda x, y, z: y * 1.5).glowing(0.35).at(x, y, -0.1)
        flower = star(WHITE, size * 0.5, waist=0.62) + ball(GOLD, size * 0.17, sides=4).at(z=0.04)
        bloom = joined(on_ball(flower, size * 0.88, *spot) for spot in ((-30, 25), (45, 0)))
        sprays = fan(leaf("#5fd058", size * 1.7).turned(z=90), 125, 235)
        antler += (bloom.glowing(0.5) + sprays).at(x, y, -0.1)
    brow = tuft(pale, WHITE, 0.6, 0.11).turned(z=-72, y=28).at(0.12, 0.36, 0.54)
    whisker = tuft(pale, WHITE, 0.7, 0.13).turned(z=-150).at(0.3, -0.12, 0.6)
    ear = leaf("#4cb84c", 0.62).turned(z=-12, y=15).at(0.58, 0.08, -0.05)
    beard = tuft(pale, "#b8e890", 0.95, 0.27).turned(x=165).at(0, -0.42, 0.55)
    mantle = ruff(tuft(moss, "#7fd058", 0.62, 0.2).scaled(1, 1, 0.6), 9, 0.26, 112, 20).at(y=1.56)
    bark = joined(
        spike(wood, (0, y, z), (0, y + 0.3, z - 0.5), 0.2) for y, z in ((1.15, -0.55), (0.75, -0.7))
    )
    fronds = (78, 1.3, moss), (50, 1.5, "#c8e048"), (22, 1.35, "#3fae58"), (-6, 1.15, "#c8e048")
    drake = Drake(
        scales="#56b858",
        belly="#e8c878",
        spikes=moss,
        eye=glare(0.21, "#ffb020", 0.15),
        brow_slant=10,
        girth=1.3,
        wing=joined(
            leaf(colour, length).turned(z=tilt - 14, y=-14).at(0.15, z=tilt / 900)
            for tilt, length, colour in fronds
        ),
        crest=(antler + ear + (brow + whisker).glowing(0.4)).paired() + beard.glowing(0.4),
        tip=blossom(0.5).turned(x=-25, y=70).at(y=0.16) + leaf(moss, 0.5).turned(z=10).around(3),
        back=mantle + bark,
        cheeks="#56b858",
    )
    petals = motes(
        ball("#ffb0d0", 0.1, 0.03, 0.06, sides=5).turned(z=30).glowing(0.6), 1.5, 0.7, 1.5, 2.3
    )
    return _grown(drake, 1.2, 0.36, (0, 2.3, 0.45)) | {"orbit": petals}


FIGURES = {each.__name__: each for each in (emberwing, pyredrake, mosshorn, elderhorn)}
