pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Clash.Pocket
import Kit
import ".."
import "creatures.mjs" as Creatures

// Who is next: the trainer, the habit to read, and the squad in the order that it comes.
Section {
    id: card

    required property LeagueScene scene
    required property PortraitRenderer renderer
    required property bool large
    property bool showsSquad: true
    // It leaves out the greeting.
    property bool terse

    objectName: "leader"
    padding: large ? 14 : 7
    spacing: large ? 8 : 3
    border.color: face.tint
    border.width: 2
    Accessible.name: scene.leader

    RowLayout {
        visible: !card.scene.isWild
        spacing: card.large ? 14 : 8

        LeaderPortrait {
            id: face

            Layout.alignment: Qt.AlignTop
            implicitWidth: card.large ? 104 : card.terse ? 42 : 68
            leader: card.scene.leaderId
        }
        ColumnLayout {
            spacing: card.large ? 4 : 0

            Paragraph {
                text: card.scene.stage === card.scene.road.count - 1
                    ? qsTr("The Champion · %1", "%1 is an arena").arg(card.scene.arena)
                    : qsTr("Battle %1 · %2", "%2 is an arena").arg(Theme.figure(card.scene.stage + 1)).arg(card.scene.arena)
                size: card.large ? Theme.bodyText : Theme.smallText
                font.weight: Font.Bold
                color: Qt.lighter(face.tint, 1.2)
            }
            Heading { text: card.scene.leader; size: card.large ? 30 : 19 }
            Paragraph {
                visible: !card.terse
                text: qsTr("“%1”", "a trainer's words").arg(card.scene.greeting)
                size: card.large ? Theme.bodyText : Theme.smallText
                font.italic: true
            }
        }
    }
    Heading { visible: card.scene.isWild; text: card.scene.leader; size: card.large ? 30 : 19 }
    Item {
        Layout.fillWidth: true
        implicitHeight: habit.height

        Paragraph {
            id: habit

            width: parent.width
            text: card.scene.isWild ? card.scene.habitText : "👁️ " + qsTr("%1: %2", "a name and what it does").arg(card.scene.habit).arg(card.scene.habitText)
            size: card.large ? Theme.bodyText : Theme.smallText
            font.weight: Font.Bold
            color: Theme.gold
        }
        Tip { term: "habit" }
    }
    RowLayout {
        visible: card.showsSquad
        spacing: 0

        Repeater {
            model: card.scene.rivals

            RowLayout {
                id: rival

                required property var model
                readonly property var creature: Creatures.copyOf(model)

                Layout.preferredWidth: 1
                Layout.alignment: Qt.AlignTop

                CreatureTile {
                    Layout.fillWidth: !card.scene.isWild
                    Layout.preferredWidth: 96
                    creature: rival.creature
                    renderer: card.renderer
                    portraitSize: card.large ? 64 : 36

                    Tip { text: Creatures.about(rival.creature); showsOnTap: true }
                }
                CreatureFacts { visible: card.scene.isWild; creature: rival.creature }
            }
        }
    }
    RowLayout {
        visible: card.showsSquad && !card.scene.isWild
        spacing: 8

        Repeater { model: card.scene.versus; Versus {} }
    }
}
