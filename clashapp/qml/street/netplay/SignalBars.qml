pragma ComponentBehavior: Bound

import QtQuick
import Kit

// The quality of the connection, as up to four bars.
Row {
    id: meter

    required property int bars
    readonly property string verdict: [
        qsTr("No connection"), qsTr("Poor connection"), qsTr("Fair connection"), qsTr("Good connection"), qsTr("Excellent connection")
    ][bars]

    objectName: "bars"
    spacing: 2
    height: 18
    Accessible.role: Accessible.StaticText
    Accessible.name: verdict

    Repeater {
        model: 4

        Rectangle {
            required property int index

            y: meter.height - height
            width: 5
            height: 6 + 4 * index
            radius: 1.5
            color: index >= meter.bars ? Qt.alpha(Theme.highlight, 0.2) : meter.bars > 2 ? Theme.heal : meter.bars > 1 ? Theme.gold : Theme.harm
        }
    }
}
