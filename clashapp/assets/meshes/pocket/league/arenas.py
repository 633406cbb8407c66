"""Each trainer's arena: the game's platform in other colours, in a landscape of its own."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from clashapp.assets.meshes.mesh import Figure, Mesh, joined
from clashapp.assets.meshes.pocket.arena import GOLD, GROUND, oak, planted, platform
from clashapp.assets.meshes.pocket.league import buildings, props, skies
from clashapp.assets.meshes.pocket.league.whale import cloud
from clashapp.assets.meshes.shapes import disc, gem, star


@dataclass(frozen=True, slots=True)
class Landscape:
    # The platform's wall, floor, middle, edge, lines and lamps, with spaces between.
    stage: str
    # The ground near the platform, its shadows, the ground far away, the hills and the specks.
    land: str
    # What stands in the outer ring, and in the inner. Each list repeats round its ring, and the
    # outer ring's sixth place is the one in sight between the creatures.
    tall: Callable[[], Sequence[Mesh]]
    short: Callable[[], Sequence[Mesh]]
    # How much the far ground shines by itself, as water or lava does.
    glow: float = 0
    # What there is only one of, behind the rings.
    backdrop: Callable[[], Mesh] = Mesh

    def figure(self) -> Figure:
        near, shade, far, hill, speck = self.land.split()
        tall, short = self.tall(), self.short()
        ground = disc(near, 12, rings=10, sides=32)
        ground = ground.tinted(shade, lambda x, y, z: 3 - math.hypot(x, z) / 2.2)
        beyond = disc(far, 42, rings=8).glowing(self.glow).at(y=-0.1)
        outer = joined(
            planted(
                tall[i % len(tall)], i * 19 - 104, 8.8 + i * 7 % 3 * 1.1, 0.9 + i % 3 * 0.15, shade
            )
            for i in range(12)
        )
        inner = joined(
            planted(short[i % len(short)], i * 31 - 142, 6.9 + i % 3 * 0.4, 0.9, shade)
            for i in range(10)
        )
        specks = joined(
            star(speck, 0.12, 4)
            .turned(x=-70)
            .at(y=0.1, z=6 + i * 0.7549 % 1 * 5.5)
            .turned(y=i * 137.5)
            for i in range(70)
        )
        hills = joined(
            gem(hill, 5 + i % 3 * 2, 9 + i * 3 % 4 * 3, sides=5)
            .at(y=-2.5, z=-24 - i % 2 * 4)
            .turned(y=i * 23 - 68)
            for i in range(7)
        )
        land = (ground + beyond + specks.glowing(0.8)).at(y=GROUND) + hills + outer + inner
        return {"body": platform(*self.stage.split()) + land + self.backdrop()}


# fmt: off
LANDSCAPES = {
    "pip": Landscape(
        "#7a4a28 #3f9a58 #7fd070 #ff9a30 #f0ffd0 #fff0a0",
        "#d8b850 #a88838 #c89a40 #d08848 #e8502a",
        lambda: [oak("#ff8a30"), oak("#e8502a"), oak("#ffc838")], lambda: [props.pumpkin()]),
    "marina": Landscape(
        "#1f8098 #18b0c0 #70e8e0 #ff8a80 #ffffff #8ff0ff",
        "#ffe8b0 #e0c080 #20a8e8 #48b890 #ff8a80",
        lambda: [props.palm(), props.palm().mirrored()],
        lambda: [props.coral("#ff7aa0"), props.coral("#ffa850")], glow=0.7),
    "bram": Landscape(
        "#30242c #50404c #86606a #ff7a20 #ffb040 #ffd060",
        "#5a4048 #38262e #ff5a18 #3c2430 #ffa030",
        lambda: [props.vent()], lambda: [props.crystals("#ff5020").scaled(0.4)], glow=1),
    "fern": Landscape(
        "#6a4428 #b8844c #e8c080 #58b848 #80542c #d8ff90",
        "#38946a #226a50 #2a7a60 #1f6058 #e8ff90",
        lambda: [props.mushroom("#f0506a"), props.mushroom("#ffb040"), props.mushroom("#a070f0")],
        lambda: [props.mushroom("#60e0f0").scaled(0.38)]),
    "echo": Landscape(
        "#30286a #2f7898 #70d0e0 #ff8ae0 #e0ffff #80f0ff",
        "#4a3c88 #30266a #282060 #3c3080 #a0f0ff",
        lambda: [props.crystals("#40c8ff"), props.crystals("#f060e0"), props.crystals("#9070ff")],
        lambda: [props.crystals("#60f0d0").scaled(0.4)]),
    "isolde": Landscape(
        "#4a80c0 #58a8e0 #b0e4ff #ffffff #ffffff #80d8ff",
        "#f0f8ff #b0ccf0 #d8ecff #e8f4ff #80d0ff",
        lambda: [props.snowy_pine()], lambda: [props.crystals("#80d0ff").scaled(0.45)]),
    "zahir": Landscape(
        "#803030 #a83848 #e07060 #30c8c0 #ffe0a0 #ffe080",
        "#f8cc80 #d8a058 #f0b868 #e09850 #b87040",
        lambda: [props.cactus(), props.obelisk(), props.cactus().mirrored()],
        lambda: [props.cactus().scaled(0.4)]),
    "vesper": Landscape(
        "#282048 #484880 #8888c0 #a8f060 #d8ffb0 #d090ff",
        "#3c5070 #283458 #303060 #282858 #c8ff90",
        lambda: [props.dead_tree(), props.dead_tree().mirrored()],
        lambda: [props.headstone(), props.pumpkin().scaled(0.8).glowing(0.6)]),
    "aurelia": Landscape(
        f"#c8b8d8 #6a58c8 #b8a0f8 {GOLD} #ffe890 #ffffff",
        "#f8ecf0 #d0bce0 #ffd8e8 #f8d0e8 #ffd23e",
        lambda: [props.column()], lambda: [cloud().scaled(1.5).at(y=0.3)], glow=0.8),
    "tilly": Landscape(
        "#704018 #985018 #c88030 #ffd040 #ffe8a0 #fff4d8",
        "#90d058 #58a048 #b0d860 #88c878 #ffffff",
        lambda: [props.sunflower(), props.sunflower().scaled(1.1), buildings.hive().scaled(1.8)],
        lambda: [props.lavender(), buildings.hive().scaled(0.8)]),
    "barnaby": Landscape(
        "#504038 #886848 #b89468 #e8e0d0 #f8f0d8 #ffe090",
        "#5890a8 #40708c #78a8b8 #90a8b8 #e0f4ff",
        lambda: [buildings.sailboat("#f0b030"), buildings.mooring().scaled(1.4),
                 buildings.sailboat("#3878c8").mirrored(), buildings.sailboat("#e86058"),
                 buildings.mooring().scaled(1.2), buildings.lighthouse()],
        lambda: [buildings.mooring()], glow=0.4, backdrop=lambda: skies.cloud_bank("#e0e8f0", 0)),
    "juno": Landscape(
        "#d8d0c0 #3890d8 #90d8ff #ff6870 #ffffff #fff0a0",
        "#88d878 #58b068 #58b8f0 #f0e8d8 #fff8c0",
        lambda: [buildings.kite("#ffb020"), buildings.kite("#ff5060"), buildings.windmill(),
                 buildings.kite("#9060f0").mirrored()],
        lambda: [buildings.pinwheel("#ff70a8"), buildings.pinwheel(GOLD)],
        glow=0.7, backdrop=lambda: skies.cloud_bank("#ffffff", -0.3)),
    "rook": Landscape(
        "#403848 #386878 #68a8b0 #e8a040 #ffd890 #ffc060",
        "#887068 #584848 #685050 #705858 #ffc060",
        lambda: [buildings.cog(buildings.BRASS, 1.25), buildings.cog("#a8b8d0", 0.95),
                 buildings.boiler()],
        lambda: [buildings.cog(buildings.COPPER, 0.45), buildings.cog(buildings.BRASS, 0.35)]),
    "saffron": Landscape(
        f"#582838 #a83040 #e87850 {GOLD} #ffe0a0 #ff8060",
        "#805068 #583450 #482850 #402050 #ffc060",
        lambda: [buildings.stall("#f04858"), buildings.lantern_post("#ff5840"),
                 buildings.stall("#20b0a8"), buildings.lantern_post("#ffa030")],
        lambda: [buildings.steamers()]),
    "kestrel": Landscape(
        "#303050 #485080 #8890c0 #ffe040 #fff8a0 #80e8ff",
        "#687098 #484c78 #404870 #505888 #b0f0ff",
        lambda: [props.crag(), props.thunderbolt()],
        lambda: [buildings.lightning_rod(), props.crag().scaled(0.35)],
        backdrop=lambda: skies.cloud_bank("#6068a0", 0)),
    "morrow": Landscape(
        "#383070 #283888 #5868d0 #e8d8a0 #ffe890 #c0b0ff",
        "#306878 #204860 #203860 #282868 #fff0b0",
        lambda: [buildings.orrery("#ff98b0"), buildings.telescope(), buildings.orrery("#70c8ff"),
                 buildings.orrery("#b890ff").mirrored().scaled(0.75)],
        lambda: [props.starflowers("#ffe070"), props.starflowers("#d0b8ff")],
        backdrop=skies.stars),
    "thea": Landscape(
        "#407878 #589890 #b0d8b8 #f0c060 #ffe8a0 #80ffe0",
        "#68b8b0 #408c98 #2080a0 #186888 #e0fff0",
        lambda: [buildings.broken_arch(), props.kelp(), buildings.broken_arch().mirrored()],
        lambda: [buildings.amphora(), props.kelp().scaled(0.35)],
        glow=0.3, backdrop=skies.bubbles),
    "castor": Landscape(
        "#8898d8 #283888 #4888c0 #70ffc8 #c8fff0 #d0a0ff",
        "#a8c0f0 #7888d0 #384888 #283070 #80ffd0",
        lambda: [buildings.banner("#20c090"), buildings.banner("#8858e8")],
        lambda: [props.crystals("#50f0b8").scaled(0.4), props.crystals("#b080ff").scaled(0.4)],
        backdrop=lambda: skies.aurora("#101840") + buildings.throne().at(y=GROUND, z=-7.6)),
}
# fmt: on
FIGURES = {f"arena_{leader}": landscape.figure for leader, landscape in LANDSCAPES.items()}
