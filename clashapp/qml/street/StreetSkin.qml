import QtQuick
import Kit

Skin {
    // A crest is an outline behind the head, whose middle is 0, 0. A shoulder is a pad's width.
    readonly property var looks: ({
        blaze: {body: "#ff7052", accent: "#ffd84d", shot: "#ff8a1e", shoulder: 0, crest: [[10, 7], [7, 20], [2, 15], [-4, 26], [-7, 16], [-17, 21], [-14, 10], [-21, 8], [-11, 0]]},
        volt: {body: "#3f7bff", accent: "#d8ff4d", shot: "#b6ff3c", shoulder: 0, crest: [[9, 8], [-3, 21], [-3, 16], [-24, 24], [-14, 12], [-21, 11], [-10, 1]]},
        glacier: {body: "#52d4f5", accent: "#e2faff", shot: "#a8e8ff", shoulder: 16, crest: [[11, 5], [13, 17], [5, 13], [0, 24], [-5, 13], [-13, 17], [-11, 5]]}
    })

    function twinOf(fighter: string): var {
        return Object.assign({}, looks[fighter], {body: "#b06cff", accent: "#ffd0f4"});
    }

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
