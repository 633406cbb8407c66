pragma ComponentBehavior: Bound

import QtQuick

// Short texts, such as damage numbers, that pop up at a point, rise and fade.
Item {
    id: pops

    // Texts that come together at one spot are stacked downward. A later one pushes them all up.
    property point lastSpot
    property int lastSize
    property real stackOffset

    signal roomWanted(at: point, room: real)

    function isNear(one: point, other: point): bool {
        return Math.hypot(one.x - other.x, one.y - other.y) < 90;
    }

    function pop(spot: point, text: string, tint: color, fullSize: int): void {
        const size = Math.max(Theme.largeText, fullSize * (Math.min(width, height) < 500 ? 0.72 : 1));
        const stackHeight = stackOffset + (lastSize + size) * 0.62;
        stackOffset = stackingTime.running && isNear(spot, lastSpot) ? stackHeight : 0;
        if (!stackOffset)
            roomWanted(spot, stackHeight);
        lastSpot = spot;
        lastSize = size;
        stackingTime.restart();
        number.createObject(pops, {spot: spot, place: stackOffset, text: text, color: tint, size: size});
    }

    Timer {
        id: stackingTime

        interval: Theme.smooth
    }

    Component {
        id: number

        Label {
            id: label

            required property point spot
            // How far below its spot it belongs, and is.
            required property real place
            property real drop: place
            property real age

            objectName: "pop"
            x: Math.max(4, Math.min(spot.x - width / 2, pops.width - width - 4))
            y: spot.y + drop - height / 2 - size * 1.1 * Math.sqrt(age)
            scale: 1 + 0.45 * Math.max(0, 1 - age * 7)
            // Pushed above its spot it may lie over a panel, which must stay legible.
            opacity: Math.min(1, (1 - age) * 4, size / (size + Math.max(0, -drop)))
            strong: true
            Accessible.ignored: true

            // A dark backing keeps the text legible over flashes and particles.
            Rectangle {
                z: -1
                anchors.centerIn: parent
                width: label.width + label.size * 0.5
                height: label.size * 1.12
                radius: height * 0.36
                color: Qt.alpha(Theme.ink, 0.72)
            }
            Connections {
                target: pops

                function onRoomWanted(at: point, room: real): void {
                    if (pops.isNear(at, label.spot))
                        label.place -= room;
                }
            }
            Behavior on drop { NumberAnimation { duration: Theme.quick; easing.type: Easing.OutCubic } }
            NumberAnimation on age {
                to: 1
                duration: Theme.feedbackTime(950)
                onFinished: label.destroy()
            }
        }
    }
}
