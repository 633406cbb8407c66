import QtQuick
import Kit

Skin {
    readonly property var looks: ({
        blaze: {body: "#ff7052", accent: "#ffd84d", shot: "#ff8a1e"},
        volt: {body: "#3f7bff", accent: "#d8ff4d", shot: "#b6ff3c"},
        glacier: {body: "#52d4f5", accent: "#e2faff", shot: "#a8e8ff"}
    })

    backdrop: "#05070f"
    panel: "#d80a0e1e"
    dialog: "#10162c"
    edge: "#38ffffff"
    text: "white"
    muted: "#b4bfdc"
    heading: "white"
    primary: "#4f93ff"
    primaryShade: "#2458e0"
    primaryText: "white"
    control: "#24356a"
}
