pragma ComponentBehavior: Bound

import QtQuick
import Clash.Training
import Kit
import ".."

// The player's last inputs, the newest on top, each with the frames for which it lasted.
Column {
    id: history

    required property Readout readout
    required property int shown
    readonly property var names: ({
        left: "←",
        right: "→",
        jump: "↑",
        punch: qsTr("Punch"),
        kick: qsTr("Kick"),
        special: qsTr("Special"),
        special2: "↓" + qsTr("Special"),
        throw: qsTr("Throw"),
        super: qsTr("Super")
    })

    objectName: "inputs"
    spacing: 2
    Accessible.role: Accessible.Grouping
    Accessible.name: qsTr("Input history")

    Repeater {
        model: history.readout.inputs

        Rectangle {
            id: entry

            required property int index
            required property string actions
            required property int ticks

            width: Math.max(56, words.x + words.width + 8)
            height: 20
            visible: index < history.shown
            opacity: 1 - index * 0.07
            radius: 6
            color: StreetSkin.panel

            Label {
                anchors.verticalCenter: parent.verticalCenter
                x: 22 - width
                text: Theme.figure(entry.ticks)
                size: Theme.smallText
                color: StreetSkin.muted
            }
            Label {
                id: words

                anchors.verticalCenter: parent.verticalCenter
                x: 30
                text: entry.actions.split(" ").map(action => history.names[action] ?? "·").join(" ")
                size: Theme.smallText + 1
                strong: true
            }
        }
    }
}
