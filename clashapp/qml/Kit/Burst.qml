pragma ComponentBehavior: Bound

import QtQuick

// A flash, a ring and flying sparks, around this item's position.
Item {
    id: burst

    property real reach: 110
    property color tint: Theme.gold
    property real age: 1
    readonly property real spread: 1 - Math.pow(1 - age, 3)

    function play(spot: point, colour: color): void {
        x = spot.x;
        y = spot.y;
        tint = colour;
        rotation = Math.random() * 360;
        ageing.restart();
    }

    visible: age < 1

    NumberAnimation on age {
        id: ageing

        running: false
        from: 0
        to: 1
        duration: Theme.feedbackTime(520)
    }

    Glow {
        anchors.centerIn: parent
        width: burst.reach * 1.8
        color: burst.tint
        opacity: Math.max(0, 1 - burst.age * 2)
    }

    Circle {
        anchors.centerIn: parent
        width: burst.reach * 1.5 * burst.spread
        color: "transparent"
        border.color: burst.tint
        border.width: 9 * (1 - burst.spread) + 1
        opacity: 1 - burst.spread
    }

    Repeater {
        model: 14

        Rectangle {
            required property int index
            readonly property real angle: index * 2.4
            readonly property real distance: burst.reach * burst.spread * (0.55 + index % 4 * 0.17)

            x: Math.cos(angle) * distance - width / 2
            y: Math.sin(angle) * distance - height / 2
            width: 4 + 26 * (1 - burst.spread)
            height: 5 * (1 - burst.age)
            radius: 3
            rotation: angle * 180 / Math.PI
            color: index % 3 ? burst.tint : Theme.hitFlash
        }
    }
}
