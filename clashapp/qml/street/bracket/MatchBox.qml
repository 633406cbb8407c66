pragma ComponentBehavior: Bound

import QtQuick
import Kit
import ".."

// One match of the bracket: its two entrants, and the rounds that each has won.
Rectangle {
    id: box

    required property var slots
    required property bool next
    required property bool roomy

    objectName: "match"
    height: roomy ? 80 : 50
    radius: 8
    color: Qt.tint(StreetSkin.dialog, Qt.alpha(next ? StreetSkin.selected : Theme.highlight, next ? 0.14 : 0.07))
    border.color: next ? StreetSkin.selected : StreetSkin.edge
    border.width: next ? 2 : 1

    Repeater {
        model: 2

        Item {
            id: side

            required property int index
            readonly property var entrant: box.slots[index] ?? ({fighter: "", name: "", person: 0, rounds: "", isOut: false})

            y: index * height
            width: box.width
            height: box.height / 2
            opacity: entrant.isOut ? 0.45 : 1

            Loader {
                active: side.entrant.fighter !== ""
                x: side.height * 0.5
                y: side.height * 0.92

                sourceComponent: FighterFigure { bodyHeight: side.height * 0.7; look: StreetSkin.looks[side.entrant.fighter || "blaze"] }
            }
            Label {
                anchors.verticalCenter: parent.verticalCenter
                x: side.height * (box.roomy ? 1.1 : 0.9)
                text: [
                    side.entrant.person ? qsTr("P%1", "short for Player 1 or Player 2").arg(Theme.figure(side.entrant.person)) : "",
                    side.entrant.name
                ].filter(Boolean).join(" ") || "?"
                size: box.roomy ? Theme.largeText : Theme.smallText
                font.letterSpacing: box.roomy ? 0 : -0.4
                font.strikeout: side.entrant.isOut
                strong: side.entrant.person > 0
                color: side.entrant.person ? StreetSkin.selected : StreetSkin.text
            }
            Label {
                anchors.verticalCenter: parent.verticalCenter
                x: side.width - width - (box.roomy ? 10 : 3)
                text: side.entrant.rounds
                size: box.roomy ? Theme.largeText : Theme.smallText
                strong: true
            }
        }
    }
}
