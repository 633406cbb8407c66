pragma ComponentBehavior: Bound

import QtQuick
import Kit
import ".."

// The four types in a ring, each with an arrow to the one that it beats. The two in front are ringed.
Circle {
    id: wheel

    property string own
    property string rival
    readonly property var symbols: ({flare: "🔥", bloom: "🌿", void: "🌙", mist: "💧"})

    color: PocketSkin.panel
    border.color: PocketSkin.edge
    Accessible.role: Accessible.StaticText
    Accessible.name: Tips.glossary.wheel ?? ""

    Tip { term: "wheel" }
    SvgImage { width: wheel.width; source: "art/arrows.svg" }
    Repeater {
        model: Object.keys(wheel.symbols)

        Circle {
            id: spoke

            required property int index
            required property string modelData
            readonly property bool inFront: modelData === wheel.own || modelData === wheel.rival

            x: wheel.width * (0.5 + 0.31 * Math.sin(index * Math.PI / 2)) - width / 2
            y: wheel.width * (0.5 - 0.31 * Math.cos(index * Math.PI / 2)) - width / 2
            width: wheel.width * 0.33
            color: Qt.darker(PocketSkin.types[modelData], inFront ? 1.7 : 3)
            border.width: inFront ? 2 : 0
            border.color: modelData === wheel.own ? PocketSkin.you : Theme.gold

            Emoji { anchors.centerIn: parent; text: wheel.symbols[spoke.modelData]; size: spoke.width * 0.55 }
        }
    }
}
