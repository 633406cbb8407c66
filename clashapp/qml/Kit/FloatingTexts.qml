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

    // The area that a text covers as it pops up and rises. The width is an overestimate.
    function pathOf(spot: point, text: string, size: real): rect {
        const span = Math.min(width - 8, size * (0.62 * text.length + 0.5));
        return Qt.rect(Math.max(4, Math.min(spot.x - span / 2, width - span - 4)), spot.y - size * 1.75, span, size * 2.4);
    }

    function pop(wanted: point, text: string, tint: color, fullSize: int): void {
        const size = Math.max(Theme.largeText, fullSize * (Math.min(width, height) < 500 ? 0.72 : 1));
        const path = pathOf(wanted, text, size), detour = ClearAreas.detour(pops, path, true, 0);
        const spot = Qt.point(path.x + path.width / 2 + detour.x, wanted.y + detour.y);
        const step = (lastSize + size) * 0.62, below = pathOf(Qt.point(spot.x, spot.y + stackOffset + step), text, size);
        const stacks = stackingTime.running && isNear(spot, lastSpot) && ClearAreas.isFree(ClearAreas.toWindow(pops, below));
        if (!stacks)
            roomWanted(spot, stackOffset + step);
        stackOffset = stacks ? stackOffset + step : 0;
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

        InnerLabel {
            id: label

            required property point spot
            // How far below `spot` the text belongs in its stack. `drop` eases toward it.
            required property real place
            property real drop: place
            property real age

            objectName: "pop"
            x: Math.max(4, Math.min(spot.x - width / 2, pops.width - width - 4))
            y: spot.y + drop - height / 2 - size * 1.1 * Math.sqrt(age)
            scale: 1 + 0.45 * Math.max(0, 1 - age * 7)
            // A later text may push it toward a figure that must stay legible.
            visible: ClearAreas.isFree(ClearAreas.toWindow(pops, Qt.rect(x - size / 4, y, width + size / 2, height)))
            opacity: Math.min(1, (1 - age) * 4, size / (size + Math.max(0, -drop)))
            strong: true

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
