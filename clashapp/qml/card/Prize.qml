pragma ComponentBehavior: Bound

import QtQuick
import Kit
import Scene
import Shelves

// One card, item or pet from a pack. It flips into view in a flash of its rarity's colour.
Column {
    id: prize

    required property var face
    required property string rarityName
    required property string fate
    required property string petId
    required property real cardHeight
    readonly property color tint: CardSkin.rarities[face.rarity]
    readonly property bool mythic: face.rarity === "mythic"
    property real entry

    objectName: "prize"
    spacing: 3
    Accessible.role: Accessible.StaticText
    Accessible.name: Theme.sentences([
        qsTr("%1, %2.", "a prize and its rarity").arg(face.name).arg(rarityName),
        face.description,
        fate
    ])
    Component.onCompleted: flash.play(Qt.point(width / 2, cardHeight / 2), tint)

    NumberAnimation on entry { to: 1; duration: Theme.paced(prize.mythic ? 700 : 320); easing.type: Easing.OutBack }

    Item {
        width: prize.width
        height: prize.cardHeight + 3

        Rays {
            x: parent.width / 2
            y: parent.height / 2
            visible: prize.mythic || prize.face.rarity === "legendary" || prize.petId !== ""
            tint: prize.tint
            reach: prize.cardHeight * (prize.mythic ? 1.15 : 0.8) * prize.entry
        }
        Glow {
            anchors.centerIn: parent
            width: parent.width * 1.9
            height: parent.height * 1.5
            visible: prize.face.rarity !== "common"
            color: prize.tint
        }
        Face {
            width: prize.width
            height: prize.cardHeight
            visible: prize.petId === ""
            face: prize.face
            scale: prize.mythic ? 1.6 - 0.6 * prize.entry : 1
            transform: Scale { origin.x: prize.width / 2; xScale: prize.entry }
        }
        Loader {
            anchors.fill: parent
            anchors.margins: -16
            active: prize.petId !== ""
            scale: prize.entry

            sourceComponent: Portrait {
                focusHeight: 0.85
                span: 2.9

                Pet { petId: prize.petId; time: clock.time }
                AnimationClock { id: clock; running: !Motion.inBackground && !Motion.idle }
            }
        }
        Burst { id: flash; reach: prize.mythic ? 260 : 110 }
    }
    Heading {
        anchors.horizontalCenter: parent.horizontalCenter
        visible: prize.petId !== ""
        text: prize.face.name
        size: 22
    }
    Label {
        anchors.horizontalCenter: parent.horizontalCenter
        visible: prize.petId !== ""
        text: prize.face.description
        size: Theme.smallText
    }
    Label {
        anchors.horizontalCenter: parent.horizontalCenter
        text: prize.rarityName.toLocaleUpperCase()
        size: Theme.smallText + 1
        strong: true
        color: CardSkin.legible(prize.tint)
        style: Text.Outline
        styleColor: Theme.ink
    }
    Label {
        anchors.horizontalCenter: parent.horizontalCenter
        text: prize.fate
        size: Theme.smallText
    }
}
