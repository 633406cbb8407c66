pragma Singleton

import QtQuick
import Kit

Skin {
    readonly property color you: "#5eead4"
    readonly property color foe: "#ffc857"
    readonly property var elements: ({
        strike: "#ffe070",
        guard: "#8fcbff",
        spark: "#ffa6d6",
        heal: "#92eeb0",
        fire: "#ffab66",
        frost: "#a4f1ff",
        gold: "#f7cf6e",
        oracle: "#c0b4ff",
        void: "#d39bff"
    })
    readonly property var rarities: ({
        common: "#ffffff",
        rare: "#4fe0ff",
        epic: "#c9a2ff",
        legendary: "#ffc857",
        mythic: "#8f4dff"
    })
    readonly property var petAuras: ({
        spark_cat: "#ffe066",
        guard_turtle: "#7cc8ff",
        coin_fox: "#ffa64d",
        mana_owl: "#8fa4ff",
        void_dragon: "#d98bff"
    })

    readonly property color bossName: "#ff8d9c"
    readonly property color energyOrb: "#5a46c8"
    readonly property color emptyEnergyOrb: "#2b3058"
    readonly property color xpStart: "#7f6bff"
    readonly property color highHealthStart: "#22c55e"
    readonly property color highHealthEnd: "#d9f24a"
    readonly property color halfHealthStart: "#eab308"
    readonly property color halfHealthEnd: "#fb923c"
    readonly property color lowHealthStart: "#dc2626"
    readonly property color lowHealthEnd: "#ff6b5c"

    readonly property color menuEntry: "#1d2448"
    readonly property color itemCardWash: "#a0e4e8ff"
    readonly property color missingCard: "#6f7498"
    readonly property color band: "#eb080a1c"
    readonly property color foil: "#38ffffff"
    readonly property color defeatGlow: "#b0ff5c7a"
    readonly property color posterGlow: "#2fd8c8"
    readonly property color mageShadow: "#e0020210"
    readonly property color petShadow: "#d0020210"

    // Particles. Their light adds up, so only a saturated colour stays visible as a colour.
    readonly property color bolt: "#ff9c08"
    readonly property color sparkBolt: "#ff1478"
    readonly property color enemyBolt: "#ff140a"
    readonly property color fireSmoke: "#ff7a1e"
    readonly property color glitter: "#ffc020"
    readonly property color sparks: "#ff4fb0"
    readonly property color motes: "#7f96ff"

    // Mythic's violet is too deep for small text.
    function legible(tint: color): color {
        return tint.hslLightness < 0.66 && tint.g < 0.5 ? Qt.lighter(tint, 1.14) : tint;
    }

    accent: you
    backdrop: "#0d1020"
    panel: "#e80f1430"
    dialog: "#151a3a"
    muted: "#b9c0e0"
    heading: foe
    control: "#2b3468"
}
