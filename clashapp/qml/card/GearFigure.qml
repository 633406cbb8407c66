pragma ComponentBehavior: Bound

import QtQuick
import Clash.Card
import Clash.Models
import Kit
import Scene

// The mage in its gear, between its four slots.
Item {
    id: figure

    required property Gear gear
    required property Menu menu
    readonly property bool roomy: width > 480
    readonly property real margin: Math.max(0, (width - 500) / 2)
    readonly property real mostTextGrowth: 1.2

    implicitHeight: roomy ? 260 : 236

    Glow { x: (figure.width - width) / 2; width: 300; height: figure.height; color: CardSkin.energyOrb }
    Portrait {
        x: (figure.width - width) / 2
        width: 250
        height: figure.height
        focusHeight: 1.65
        span: figure.roomy ? 4.1 : 5

        Mage { mageId: "hero"; gear: figure.gear; side: 1; time: 0; eulerRotation.y: -34 }
        Pet { x: -1.05; z: 0.9; scale: Qt.vector3d(0.7, 0.7, 0.7); petId: figure.gear.pet; time: 2.4 }
    }
    Repeater {
        model: figure.gear.slots

        Pressable {
            id: slot

            required property int index
            required property string title
            required property string name
            required property string emoji
            required property string rarity
            readonly property string slotId: ["weapon", "armor", "charm", "pet"][index]
            readonly property color tint: CardSkin.rarities[rarity] ?? Theme.skin.muted
            readonly property bool open: figure.menu.filter === slotId

            x: index % 2 ? figure.width - width - figure.margin : figure.margin
            y: index < 2 ? 4 : figure.height - height - 4
            width: figure.roomy ? 108 : 84
            height: 108
            radius: 16
            text: qsTr("%1: %2", "a gear slot and the item in it").arg(title).arg(name)
            onActivated: figure.menu.filterBy(slotId)
            background: Rectangle {
                radius: slot.radius
                color: Qt.tint(CardSkin.menuEntry, Qt.alpha(slot.tint, slot.open || slot.lit ? 0.24 : 0.05))
                border.color: slot.open ? Theme.gold : Qt.alpha(slot.tint, slot.rarity ? 0.8 : 0.25)
                border.width: slot.open ? 3 : 1
            }

            Column {
                anchors.centerIn: parent
                width: slot.width - 6
                spacing: 2

                Caption {
                    width: parent.width
                    text: slot.title
                    size: Theme.smallText
                    Accessible.ignored: true
                }
                Emoji {
                    anchors.horizontalCenter: parent.horizontalCenter
                    text: slot.emoji || ["🗡️", "🧥", "💍", "🥚"][slot.index]
                    size: 32
                    opacity: slot.emoji ? 1 : 0.2
                }
                Caption {
                    width: parent.width
                    text: slot.name
                    size: Theme.smallText
                    strong: true
                    color: slot.rarity ? Theme.skin.text : Theme.skin.muted
                    Accessible.ignored: true
                }
            }
        }
    }
    Pill {
        x: (figure.width - width) / 2
        y: figure.height - height
        text: qsTr("Power %1", "of the equipped gear").arg(Theme.figure(figure.gear.power))
        tint: CardSkin.you
        color: Theme.ink
    }
}
