pragma ComponentBehavior: Bound

import QtQuick

// Beams of light that turn round this item's position.
Item {
    id: rays

    required property color tint
    required property real reach

    NumberAnimation on rotation {
        running: rays.visible && !Motion.inBackground && !Motion.reduced
        from: 0
        to: 60
        duration: 3600
        loops: Animation.Infinite
    }

    Repeater {
        model: 12

        Rectangle {
            required property int index

            x: -width / 2
            width: rays.reach * (index % 2 ? 0.04 : 0.1)
            height: rays.reach * (index % 2 ? 0.8 : 1)
            transformOrigin: Item.Top
            rotation: index * 30
            antialiasing: true
            gradient: VerticalGradient { upper: Qt.alpha(rays.tint, 0.85); lower: Qt.alpha(rays.tint, 0) }
        }
    }
}
