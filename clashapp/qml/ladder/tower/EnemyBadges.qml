pragma ComponentBehavior: Bound

import QtQuick
import Clash.Tower
import Kit

// On the left, what the enemy will do next. On the right, its twists and what ails it.
Item {
    id: badges

    required property TowerScene scene
    required property bool named
    required property bool large

    Column {
        spacing: 4

        Label {
            visible: badges.named && badges.scene.intents.count > 0
            leftPadding: 4
            text: qsTr("Next move")
            size: badges.large ? Theme.bodyText : Theme.smallText
            strong: true
            style: Text.Outline
            styleColor: Theme.skin.backdrop
        }
        Repeater {
            model: badges.scene.intents

            Badge {
                objectName: "intent"
                size: (badges.large ? 8 : 0) + (urgent ? 20 : Theme.bodyText + 1)
                padding: 9

                KeepClear {}
            }
        }
    }
    Column {
        anchors.right: parent.right
        spacing: 3

        Repeater {
            model: badges.scene.twists

            Badge {
                anchors.right: parent?.right
                text: (badges.named ? label : "") + (urgent ? " !" : "")
                size: badges.large ? Theme.bodyText : Theme.smallText
                tint: urgent ? Theme.gold : TowerSkin.foe
            }
        }
        Repeater {
            model: badges.scene.ailments

            Badge {
                anchors.right: parent?.right
                size: badges.large ? Theme.largeText : Theme.bodyText
            }
        }
    }
}
