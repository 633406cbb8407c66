import QtQuick
import Kit

Skin {
    readonly property color cyan: "#5fe4ff"
    readonly property var types: ({Flare: "#ff9b4d", Bloom: "#8fe060", Mist: "#8fe4ff", Void: "#c58bff"})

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
