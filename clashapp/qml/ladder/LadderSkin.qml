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
        boon: "#ffe2a0"
    })

    backdrop: "#150f3d"
    panel: "#d0130f33"
    dialog: "#1b1545"
    muted: "#cfc4e6"
    control: "#352b6e"
}
