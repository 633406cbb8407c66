pragma ComponentBehavior: Bound

import QtQuick
import Kit
import ".."
import "creatures.mjs" as Creatures

// The level and the item of a side's front creature, on its status card.
Repeater {
    id: marks

    required property StatusCard card

    Item {
        id: member

        required property int index
        required property var model
        readonly property var creature: Creatures.copyOf(model)

        anchors.fill: parent
        visible: index === marks.card.team.active

        Binding { target: marks.card.tip; property: "text"; value: Creatures.about(member.creature); when: member.visible; restoreMode: Binding.RestoreNone }
        HeldItem { y: -3; picture: member.creature.itemPicture }
        Tag {
            objectName: "level"
            anchors.horizontalCenter: parent.horizontalCenter
            y: parent.height - height + 4
            height: 15
            radius: 7
            padding: 3
            color: PocketSkin.dialog
            border.color: marks.card.accent
            text: qsTr("Lv %1", "a level").arg(Theme.figure(member.creature.level))
        }
    }
}
