"""The ghosts: Glimmerboo and Duskimp, and Lumiveil and Duskfiend, which they grow into."""

import math
from dataclasses import dataclass

from clashapp.assets.meshes.features import WHITE, eye, grin, on_ball, stroke, wing
from clashapp.assets.meshes.mesh import Figure, Mesh, joined
from clashapp.assets.meshes.pocket.parts import (
    GOLD,
    blush,
    cloak,
    crescent,
    fan,
    glare,
    limbs,
    motes,
    mounted,
    moved,
    petal,
    ruff,
    sparkle,
    spike,
    tuft,
)
from clashapp.assets.meshes.shapes import ball, cone, lathe, plate, star, torus, tube

RADIUS, MIDDLE = 0.86, 1.75


@dataclass(frozen=True, slots=True)
class Spirit:
    """All but the hand, the tip and the orbit are built round the middle of the head."""

    sheet: str
    hem: str
    eyes: Mesh
    mouth: Mesh
    crest: Mesh
    hand: Mesh
    tip: Mesh
    orbit: Mesh


def _face(feature: Mesh, yaw: float = 0, pitch: float = 0) -> Mesh:
    return on_ball(feature, RADIUS * 0.985, yaw, pitch)


def ghost(spirit: Spirit) -> Figure:
    def ruffled(x: float, y: float, z: float) -> tuple[float, float, float]:
        low = max(0, -0.45 - y)
        return x, y + 0.3 * low * math.cos(7 * math.atan2(x, z)), z - 0.25 * low

    dome = (
        (RADIUS * math.cos(a * math.pi / 14), RADIUS * math.sin(a * math.pi / 14)) for a in range(7)
    )
    outline = (0, -0.7), (0.8, -0.88), (0.93, -0.9), (0.86, -0.62), (0.84, -0.3), *dome, (0, RADIUS)
    sheet = lathe(spirit.sheet, *outline, sides=28).warped(ruffled)
    sheet = sheet.tinted(spirit.hem, lambda x, y, z: -0.15 - y * 1.2).glowing(0.3)

    arm = tube(
        spirit.sheet, (0.68, -0.25, 0.15, 0.2), (1, -0.26, 0.32, 0.17), (1.2, -0.08, 0.42, 0.13)
    )
    left = (
        (arm.glowing(0.3) + spirit.hand.at(1.22, -0.04, 0.43))
        .at(y=MIDDLE)
        .hinged(0.7, MIDDLE - 0.25, 0.15)
    )
    trail = (
        (0, 1.15, 0, 0.55),
        (0, 0.62, -0.3, 0.36),
        (0, 0.45, -0.9, 0.2),
        (0, 0.72, -1.4, 0.1),
        (0, 1.05, -1.5, 0.04),
    )
    return {
        "body": (sheet + spirit.crest).at(y=MIDDLE).hinged(0, 1.2, 0),
        "eyes": spirit.eyes.at(y=MIDDLE).hinged(0, MIDDLE + 0.1, 0.8),
        "mouth": spirit.mouth.at(y=MIDDLE).hinged(0, MIDDLE - 0.18, 0.83),
        "left": left,
        "right": left.mirrored(),
        "tail": tube(spirit.hem, *trail, sides=9, steps=3).glowing(0.35).hinged(0, 1.1, 0),
        "tip": spirit.tip.at(0, 1.05, -1.5).hinged(0, 1.05, -1.5),
        "orbit": spirit.orbit,
    }


def glimmerboo() -> Figure:
    light = "#ffe86b"
    stalk = tube(
        "#dff8ff",
        (0, 0.74, -0.1, 0.22),
        (0, 1.14, -0.12, 0.09),
        (0, 1.42, 0.14, 0.05),
        (0, 1.36, 0.5, 0.03),
        steps=3,
    )
    lantern = star(light, 0.28).glowing(0.8).turned(y=-25).at(0, 1.12, 0.56)
    cheeks = _face(ball("#ffa8c8", 0.15, 0.09, 0.03, sides=8).glowing(0.4), 44, -12).paired()
    return ghost(
        Spirit(
            sheet="#e6faff",
            hem="#4fd0f0",
            eyes=_face(eye(0.235, "#3a7cf0", 0.42), 25, 7).paired(),
            mouth=_face(grin(0.32, 0.2).turned(x=8).at(z=0.03), 0, -11),
            crest=stalk.glowing(0.3) + lantern + cheeks,
            hand=ball("#e6faff", 0.17).glowing(0.3),
            tip=star(light, 0.24, 4, 0.35).turned(y=60).at(y=0.12).glowing(),
            orbit=joined(
                star(c, 0.13, 4, 0.35).glowing().at(y=y, z=1.4).turned(y=at)
                for c, y, at in ((light, 1, 0), (WHITE, 2.4, 130), ("#ffa8e0", 0.7, 240))
            ),
        )
    )


def duskimp() -> Figure:
    plum, neon = "#7a4ce0", "#ff6bd8"
    horn = tube(
        "#34206e", (0.45, 0.6, 0.05, 0.22), (0.8, 0.95, 0, 0.15), (0.68, 1.48, 0, 0), steps=3
    )
    horns = horn.tinted(neon, lambda x, y, z: (y - 0.9) * 2.2).glowing(0.35).paired()
    ears = (
        plate(plum, 0.07, (0, -0.2), (0.32, -0.02), (0.52, 0.38), (0, 0.18))
        .at(0.78, 0.16, -0.1)
        .paired()
    )
    mark = tube(
        "#ffe86b",
        (0.08, 0.13, 0, 0),
        (-0.07, 0.08, 0, 0.04),
        (-0.08, -0.06, 0, 0.045),
        (0.1, -0.12, 0, 0),
        sides=5,
    )
    brows = _face(stroke("#241250", 0.5, 0.065).turned(z=24).at(z=0.08), 24, 20).paired()
    fangs = cone(WHITE, 0.055, 0.15, sides=4).turned(z=180).at(0.16, 0, 0.03).paired().glowing(0.6)
    claws = joined(cone(neon, 0.055, 0.3, sides=4).turned(z=-tilt) for tilt in (0, 42, 84))
    spade = plate(neon, 0.06, (0, 0), (0.24, -0.06), (0, 0.48), (-0.24, -0.06))
    wisp = lathe("#c58bff", (0, -0.12), (0.13, 0), (0.06, 0.18), (0, 0.38), sides=6) + torus(
        neon, 0.15, 0.02, sides=8, girth=4
    )
    return ghost(
        Spirit(
            sheet=plum,
            hem="#2e1a6e",
            eyes=_face(eye(0.22, "#ffc21e", 0.17), 25, 6).paired(),
            mouth=_face((grin(0.58, 0.24) + fangs).turned(x=8).at(z=0.03).turned(z=7), 0, -15),
            crest=horns + ears + _face(mark.glowing(), 0, 40) + brows,
            hand=ball(plum, 0.16).glowing(0.3) + claws.glowing(0.5),
            tip=spade.turned(y=60).glowing(0.6),
            orbit=wisp.glowing().at(y=0.9, z=1.4).around(2),
        )
    )


def _grown(spirit: Spirit, size: float, torso: Mesh) -> Figure:
    """The young ghost's whole sheet becomes the hood on a body."""
    figure = moved(
        ghost(spirit),
        lambda part: part.at(y=-MIDDLE).scaled(size).at(y=2.5, z=0.1),
        "body eyes mouth",
    )
    return figure | {"body": (figure["body"] + torso).hinged(0, 1.5, 0)}


def lumiveil() -> Figure:
    light, silk, sea = "#ffe86b", "#f0fbff", "#48c0f8"
    rays = fan(sparkle(light, 0.26).at(y=1.55), -64, -32, 32, 64) + star(light, 0.4).at(y=1.62)
    halo = (
        (torus(light, 1.28, 0.05, sides=20, girth=4).turned(x=90) + rays)
        .glowing()
        .at(y=0.1, z=-0.4)
    )
    veil = cloak(
        "#7c8cf8", 72, (1.55, -2), (1.2, -1), (0.98, 0), (0.75, 0.6), (0.2, 0.95), folds=10
    )
    veil = veil.tinted(WHITE, lambda x, y, z: 0.25 + y * 0.3).glowing(0.45)
    tiara = _face(fan(tuft(GOLD, light, 0.5, 0.09, sides=4), -45, 0, 45).glowing(0.7), 0, 36)
    skirt = petal(silk, sea, 1.35, 0.4, -0.14)
    gown = ruff(skirt, 7, 0.22, 152).at(y=1.6) + lathe(
        sea, (0, 0.3), (0.5, 0.7), (0.28, 1.55), (0.36, 2), sides=8
    )
    sash = torus(GOLD, 0.32, 0.06, sides=10, girth=4).at(y=1.58)
    arm = tube(silk, (0, 0, 0, 0.13), (0.5, -0.1, 0.15, 0.11), (0.98, 0.18, 0.3, 0.1), sides=6)
    sleeve = joined(
        petal(silk, "#8f9cff", length, 0.2).turned(z=tilt).at(x, -0.03, x * 0.3)
        for x, length, tilt in ((0.4, 0.7, 188), (0.62, 0.9, 198), (0.85, 1.05, 208))
    )
    lamp = star(light, 0.3).glowing().at(1.05, 0.56, 0.33)
    spirit = Spirit(
        sheet=silk,
        hem=sea,
        eyes=_face(glare(0.28, "#3a7cf0", 0, 0.92, "#28348c").at(z=0.03), 26, 4).paired(),
        mouth=_face(grin(0.38, 0.2).turned(x=-16).at(z=0.07), 0, -19),
        crest=halo + veil + tiara + blush("#ffa8c8", RADIUS, 45, -17),
        hand=Mesh(),
        tip=sparkle(light, 0.36).turned(y=60).at(y=0.15),
        orbit=motes(sparkle("#ffc8f0", 0.15), 1.5, 0.6, 1.1, 0.8, 1.4),
    )
    figure = _grown(spirit, 0.68, (gown + sash).glowing(0.4))
    return figure | limbs(mounted((arm + sleeve).glowing(0.4) + lamp, 0.4, 1.85, 0.15))


def duskfiend() -> Figure:
    plum, dark, neon = "#6438cc", "#241250", "#ff5cd0"
    horn = tube(
        dark,
        (0.45, 0.55, 0.05, 0.3),
        (1.1, 0.85, 0, 0.25),
        (1.25, 1.4, 0.1, 0.15),
        (0.85, 1.95, 0.2, 0),
    ) + spike(dark, (0.3, 0.7, 0.3), (0.4, 1.3, 0.45), 0.13)
    horns = horn.tinted(neon, lambda x, y, z: (y - 0.95) * 1.4).glowing(0.4).paired()
    moon = _face(crescent(GOLD, 0.22, 0.13, steps=8).turned(z=-90).glowing().at(z=0.04), 0, 40)
    fangs = joined(
        cone(WHITE, 0.07, length, sides=4).turned(z=180).at(x, 0, 0.04)
        for x, length in ((0.1, 0.13), (0.29, 0.26))
    )
    maw = (grin(0.86, 0.34, neon) + fangs.paired().glowing(0.6)).warped(
        lambda x, y, z: (x, y + 0.5 * x * x, z + 0.1 + 0.25 * y - 0.4 * x * x)
    )
    chest = lathe(plum, (0, 0.7), (0.42, 0.95), (0.55, 1.4), (0.74, 1.85), (0.4, 2.2), sides=10)
    chest = chest.tinted(dark, lambda x, y, z: 1.9 - y).glowing(0.3)
    heart = sparkle(neon, 0.28).turned(x=20).at(0, 1.52, 0.62)
    arm = tube(
        plum, (0.6, 1.85, 0, 0.26), (1.02, 1.45, 0.15, 0.18), (0.98, 1.35, 0.65, 0.25), sides=6
    )
    talon = tube(neon, (0, 0.15, 0, 0.09), (0, 0.4, 0.12, 0.07), (0, 0.46, 0.42, 0), sides=4)
    arm = arm.glowing(0.3) + fan(talon, -50, 15, 80).glowing(0.7).at(0.98, 1.35, 0.7)
    arm += fan(tuft(dark, neon, 0.6, 0.14, sides=4), 40, 80).at(0.7, 1.92, 0.1)
    sail = wing("#b03cc8", dark, (0.7, 0.9), (1.3, 1.45), (1.32, 0.25), (1.05, -0.65))
    spade = plate(neon, 0.07, (0, 0), (0.34, -0.12), (0, 0.75), (-0.34, -0.12))
    spirit = Spirit(
        sheet=plum,
        hem=dark,
        eyes=_face(glare(0.28, "#ffc21e", 0.6, 0.4), 27, 9).paired(),
        mouth=_face(maw, 0, -14),
        crest=horns + moon,
        hand=Mesh(),
        tip=spade.turned(y=60).glowing(0.7),
        orbit=motes(tuft("#c58bff", neon, 0.5, 0.13).glowing(), 1.4, 0.4, 0.6, 0.5),
    )
    figure = _grown(spirit, 0.7, chest + heart)
    arms = arm.paired().hinged(0, 1.85, 0)
    return figure | {"crest": arms} | limbs(mounted(sail.turned(y=6), 0.22, 2, -0.35))


FIGURES = {each.__name__: each for each in (glimmerboo, lumiveil, duskimp, duskfiend)}
