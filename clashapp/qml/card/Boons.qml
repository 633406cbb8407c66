pragma ComponentBehavior: Bound

import QtQuick
import Clash.Card
import Kit

// The button that leads to the run's boons, which glows while an offer waits.
Flow {
    id: boons

    required property CardHud hud
    required property bool compact
    readonly property real mostTextGrowth: 1.1

    signal offerRequested

    spacing: 3

    Button {
        id: offer

        visible: boons.hud.boonsDue > 0 || boons.hud.boons.count > 0
        text: boons.hud.boonsDue > 0 && !boons.compact ? qsTr("Choose a boon") : qsTr("Boons")
        emoji: boons.compact ? "" : "🌟"
        size: boons.compact ? Theme.smallText + 1 : Theme.bodyText
        horizontalPadding: boons.compact ? 8 : 12
        radius: 14
        primary: boons.hud.boonsDue > 0
        Accessible.description: primary ? qsTr("Choose one of three, whenever you like.") : ""
        onActivated: boons.offerRequested()

        Glow {
            z: -2
            anchors.centerIn: parent
            width: parent.width * 1.7
            height: 100
            visible: offer.primary
            color: Theme.gold
        }
        Hotkey { action: "boon"; onActivated: offer.activate() }
        KeyCap { x: offer.width - width + 6; y: -8; action: offer.primary && !boons.compact ? "boon" : "" }
    }
    Repeater {
        model: boons.compact ? null : boons.hud.boons

        Pill {
            required property var model

            objectName: "boon"
            emoji: model.emoji
            text: model.count > 1 ? Theme.figure(model.count) : ""
            description: model.name
            explanation: qsTr("%1: %2", "a boon and what it does").arg(model.name).arg(model.description)
            size: Theme.largeText
            implicitHeight: Theme.touchSize
            padding: 11
            tint: Theme.gold
        }
    }
}
