pragma Singleton

import QtQuick

// The League's own colours, beside those of PocketSkin.
QtObject {
    readonly property var choices: ({
        recruit: "#a050ff", train: "#ff9020", drill: "#ff9020", rest: "#18b868", remedy: "#18b868", vigour: "#18b868",
        move: "#10a8b8", item: "#2f8cff", evolve: "#e050d0", might: "#ff3070", coins: "#d0a020", hurt: "#ff3070"
    })
    readonly property color strong: "#7cf0a0"
    readonly property color weak: "#ff9aa8"
    readonly property color tile: "#14ffffff"
    readonly property color roadAhead: "#50ffffff"
}
