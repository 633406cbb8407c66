pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Kit

// A row of figures, each given as its emoji, its amount and its name.
RowLayout {
    id: earnings

    required property var earned
    required property bool narrow

    Layout.fillHeight: false
    uniformCellSizes: true

    Repeater {
        model: earnings.earned

        Section {
            id: tally

            required property var modelData

            Layout.fillWidth: true
            Layout.fillHeight: true
            padding: 7
            spacing: 0
            radius: 14
            color: CardSkin.menuEntry

            Row {
                Layout.alignment: Qt.AlignHCenter
                spacing: 3

                Emoji { anchors.verticalCenter: parent.verticalCenter; text: tally.modelData[0] }
                Heading { text: tally.modelData[1]; size: earnings.narrow ? Theme.largeText : 22 }
            }
            Caption { text: tally.modelData[2]; size: Theme.smallText }
        }
    }
}
