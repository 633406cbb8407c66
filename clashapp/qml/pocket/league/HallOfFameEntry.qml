pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Kit
import ".."

// One winning squad in the hall of fame.
Pressable {
    id: entry

    required property int index
    required property int number
    required property string trainer
    required property int rounds
    required property int tier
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
        radius: entry.radius
        color: Qt.alpha(Theme.gold, (entry.chosen ? 0.2 : 0.05) + (entry.lit ? 0.06 : 0))
        border.color: entry.chosen ? Theme.gold : PocketSkin.edge
        border.width: entry.chosen ? 2 : 1
    }
    contentItem: RowLayout {
        spacing: 4

        ColumnLayout {
            spacing: 1

            Heading { text: entry.text; size: Theme.largeText; color: Theme.gold }
            Paragraph { text: entry.trainer; color: PocketSkin.text; horizontalAlignment: Text.AlignLeft }
            Paragraph { text: qsTr("%Ln rounds", "", entry.rounds); size: Theme.smallText }
            Paragraph { visible: entry.tier > 0; text: qsTr("Tier %1").arg(Theme.figure(entry.tier)); size: Theme.smallText; color: Theme.gold }
        }
        Repeater {
            model: entry.team

            Column {
                id: member

                required property int index
                required property string modelData
                readonly property int level: entry.levels[index] ?? 0

                SpeciesPortrait { implicitWidth: entry.portraitSize; renderer: entry.renderer; species: member.modelData }
                Label {
                    anchors.horizontalCenter: parent.horizontalCenter
                    text: qsTr("Lv %1", "a level").arg(Theme.figure(member.level))
                    size: Theme.smallText
                }
            }
        }
    }
}
