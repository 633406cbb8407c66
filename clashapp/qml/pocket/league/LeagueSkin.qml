pragma Singleton

import QtQuick

// The League's own colours, beside those of PocketSkin.
QtObject {
    readonly property var choices: ({recruit: "#a050ff", train: "#ff9020", rest: "#18b868"})
    readonly property color strong: "#7cf0a0"
    readonly property color weak: "#ff9aa8"
    readonly property color tile: "#14ffffff"
    readonly property color roadAhead: "#50ffffff"
}
