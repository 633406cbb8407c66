import QtQuick
import Clash.Models
import Kit

// A fighter's name over its health bar.
Item {
    id: side

    required property Fighter fighter
    required property color tint
    required property bool fromRight

    Accessible.role: Accessible.Grouping
    Accessible.name: fighter.name

    Label {
        x: side.fromRight ? side.width - width : 0
        y: -height - 3
        text: side.fighter.name
        size: 16 * Viewport.zoom
        strong: true
        color: Qt.lighter(side.tint, 1.35)
    }
    Rectangle {
        anchors.fill: bar
        anchors.margins: -4
        radius: 7
        color: Qt.alpha(side.tint, 0.13)
    }
    KeepClear {}

    HealthBar {
        id: bar

        objectName: "healthBar"
        width: side.width
        height: 18
        radius: 4
        color: ShadowSkin.barTrack
        border.color: ShadowSkin.barEdge
        owner: side.fighter.name
        value: side.fighter.health
        maximum: side.fighter.maxHealth
        fromRight: side.fromRight
        startColor: side.tint
        endColor: side.tint
    }
}
