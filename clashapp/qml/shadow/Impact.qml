pragma ComponentBehavior: Bound

import QtQuick
import Kit

// Ten small circles that drift from a hit and fade.
Item {
    id: impact

    required property real unit
    property color tint
    property real age: 1

    function play(colour: color): void {
        tint = colour;
        rotation = Math.random() * 360;
        ageing.restart();
    }

    visible: age < 1
    opacity: 1 - age * age

    OneShot { id: ageing; target: impact; property: "age"; duration: 520 }

    Repeater {
        model: 10

        Circle {
            required property int index
            readonly property real distance: impact.unit * (26 + index * 37 % 44) * (1 - Math.pow(1 - impact.age, 3))

            x: Math.cos(index * 2.4) * distance - radius
            y: Math.sin(index * 2.4) * distance - radius
            width: impact.unit * (9 + index % 3 * 2.5)
            scale: 1 - impact.age * 0.6
            color: impact.tint
            border.color: Qt.alpha(impact.tint, 0.25)
            border.width: width / 4
        }
    }
}
