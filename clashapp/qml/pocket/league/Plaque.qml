pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Kit
import ".."

// One winning squad in the hall of fame.
Pressable {
    id: plaque

    required property int index
    required property int number
    required property string trainer
    required property int rounds
    required property var team
    required property var levels
    required property string names
    required property PortraitRenderer renderer
    required property bool chosen
    required property real portraitSize

    objectName: "plaque"
    text: qsTr("Title %1", "the first, second or later win of the League").arg(Theme.figure(number))
    radius: 14
    padding: 8
    Accessible.description: names

    background: Rectangle {
        radius: plaque.radius
        color: Qt.alpha(Theme.gold, (plaque.chosen ? 0.2 : 0.05) + (plaque.lit ? 0.06 : 0))
        border.color: plaque.chosen ? Theme.gold : PocketSkin.edge
        border.width: plaque.chosen ? 2 : 1
    }
    contentItem: RowLayout {
        spacing: 4

        ColumnLayout {
            spacing: 1

            Heading { text: plaque.text; size: Theme.largeText; color: Theme.gold }
            Paragraph { text: plaque.trainer; color: PocketSkin.text; horizontalAlignment: Text.AlignLeft }
            Paragraph { text: qsTr("%Ln rounds", "", plaque.rounds); size: Theme.smallText }
        }
        Repeater {
            model: plaque.team

            Column {
                id: veteran

                required property int index
                required property string modelData
                readonly property int level: plaque.levels[index] ?? 0

                SpeciesPortrait { implicitWidth: plaque.portraitSize; renderer: plaque.renderer; species: veteran.modelData }
                Label {
                    anchors.horizontalCenter: parent.horizontalCenter
                    text: qsTr("Lv %1", "a level").arg(Theme.figure(veteran.level))
                    size: Theme.smallText
                }
            }
        }
    }
}
