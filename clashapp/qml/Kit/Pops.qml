pragma ComponentBehavior: Bound

import QtQuick

// Numbers that jump out of a hit and drift away.
Item {
    id: pops

    // Pops that come together from one spot stack instead of covering each other.
    property point lastSpot
    property int stacked

    function pop(spot: point, text: string, tint: color, size: int): void {
        stacked = together.running && Math.abs(spot.x - lastSpot.x) < 60 ? stacked + 1 : 0;
        lastSpot = spot;
        together.restart();
        number.createObject(pops, {spot: Qt.point(spot.x, spot.y + stacked * 34), text: text, color: tint, size: size});
    }

    Timer {
        id: together

        interval: Theme.smooth
    }

    Component {
        id: number

        Label {
            id: label

            required property point spot
            property real age

            objectName: "pop"
            x: Math.max(4, Math.min(spot.x - width / 2, pops.width - width - 4))
            y: spot.y - height / 2 - 46 * Math.sqrt(age)
            scale: 1 + 0.7 * Math.max(0, 1 - age * 7)
            opacity: Math.min(1, (1 - age) * 4)
            strong: true
            style: Text.Outline
            styleColor: Theme.ink
            Accessible.ignored: true

            NumberAnimation on age {
                to: 1
                duration: 950
                onFinished: label.destroy()
            }
        }
    }
}
