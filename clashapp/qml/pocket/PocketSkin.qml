pragma Singleton

import QtQuick
import Kit

Skin {
    readonly property color you: "#5fe4ff"
    readonly property var types: ({flare: "#ff9b4d", bloom: "#8fe060", mist: "#8fe4ff", void: "#c58bff"})
    readonly property color unknownType: "white"
    readonly property var moves: ({
        strike: "#ff9020",
        burst: "#ff3070",
        guard: "#2f8cff",
        heal: "#18b868",
        signature: "#a050ff",
        move1: "#10a8b8",
        move2: "#10a8b8"
    })
    readonly property color moveHint: "#dbe4f7"
    readonly property color benchedMember: "#14ffffff"
    readonly property color healthEnd: "#eef05c"
    readonly property color lowHealthStart: "#ff5c9a"
    readonly property color lowHealthEnd: "#ff9b4d"

    readonly property color faintedPortrait: "#707888"
    readonly property color defaultPortrait: "grey"
    readonly property color posterGlow: "#6fc8ff"

    readonly property color sun: "#fff8e8"
    readonly property color sky: "#a8dcff"
    readonly property color arenaSkyLight: "#8c98b4"
    readonly property color arenaGroundLight: "#70789a"
    readonly property color arenaRimLight: "#506070"
    readonly property color warmLamp: "#fff0a0"
    readonly property color coolLamp: "#b0faff"
    readonly property color creatureSkyLight: "#a8b0cc"
    readonly property color creatureGroundLight: "#6c6c90"
    readonly property color creatureRimLight: "#a0b8d8"
    readonly property color creatureShadow: "#d00a1858"
    readonly property color guardAura: "#aef4ff"
    readonly property color hitSparks: "#ffe060"
    readonly property color pollen: "#fff6b0"

    accent: "#7fd4ff"
    backdrop: "#0b1430"
    panel: "#dc0b1430"
    dialog: "#101b3e"
    edge: "#40ffffff"
    text: "#ffffff"
    muted: "#aebbd6"
    heading: "#ffffff"
    primary: "#8ff0ff"
    primaryShade: "#35b8f0"
    primaryText: "#06203a"
    control: "#22335e"
}
