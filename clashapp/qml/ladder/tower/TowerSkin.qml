pragma Singleton

import QtQuick
import Kit

Skin {
    readonly property color you: "#6db8ff"
    readonly property color foe: "#ff7ac0"
    readonly property var cards: ({
        attack: "#ffa9b8",
        block: "#a9d8ff",
        skill: "#aef0c2",
        power: "#d4b6ff",
        curse: "#b7b0d8",
        relic: "#ffe2a0",
        potion: "#a6f0e6"
    })
    readonly property var rarities: ({common: "#e8e4f4", uncommon: "#4fb4ff", rare: "#ff9b2e"})
    readonly property var rooms: ({
        fight: "#a9b8ff",
        elite: "#ff7ac0",
        boss: "#ff6b5c",
        rest: "#ffb85c",
        trader: "#6cf0c0",
        unknown: "#c79bff",
        hero: "#6db8ff"
    })
    // Statuses, and the parts of an enemy's move.
    readonly property var badges: ({
        attack: "#ff6b7f",
        block: "#7cc8ff",
        might: "#ffa25c",
        strength: "#ffa25c",
        poison: "#b6f05a",
        exposed: "#ff8f8f",
        chill: "#9fe8ff",
        bomb: "#ff9b3d",
        wisps: "#ffe27a",
        heal: "#6cf0a0",
        charge: "#ffd23c",
        falls: "#b6f05a",
        collapse: "#ff9b3d"
    })

    // One for each act.
    readonly property list<color> walls: ["#1f3a52", "#46213f", "#2e2878"]
    readonly property list<color> motes: ["#7ff5dc", "#ffd38a", "#d0c2ff"]
    readonly property color torch: "#ffa23e"
    readonly property color ledge: "#60080618"
    readonly property color stair: "#8c86c0"

    readonly property color relicTop: "#5a3fa8"
    readonly property color relicBottom: "#1d1250"
    readonly property color energyTop: "#ffe98a"
    readonly property color energyBottom: "#ff8f2b"
    readonly property color enemyHealthStart: "#ff4f8b"
    readonly property color enemyHealthEnd: "#ffb14d"
    readonly property color damageDealt: "#ffe27a"

    accent: "#ffcf5c"
    backdrop: "#080618"
    panel: "#dd120e30"
    dialog: "#1b1545"
    muted: "#cfc4e6"
    control: "#352b6e"
}
