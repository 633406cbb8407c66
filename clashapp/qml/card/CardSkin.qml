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
        epic: "#b98aff",
        legendary: "#ffc857",
        mythic: "#ee82ee"
    })

    backdrop: "#0d1020"
    panel: "#e80f1430"
    dialog: "#151a3a"
    muted: "#b9c0e0"
    heading: foe
    control: "#2b3468"
}
