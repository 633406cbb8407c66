pragma ComponentBehavior: Bound

import QtQuick
import Kit

// The room behind the figure: one painting an act, with flickering torches and drifting motes.
Item {
    id: backdrop

    required property int act
    // Where the figure stands. The painting has its dais at 500, 560 of 1000 units.
    required property point feet
    required property real time
    readonly property real unit: Math.max(
        2 * Math.max(feet.x, width - feet.x) / 1000, feet.y / 560, (height - feet.y) / 440
    )

    Accessible.ignored: true

    SvgImage {
        id: painting

        x: backdrop.feet.x - 500 * backdrop.unit
        y: backdrop.feet.y - 560 * backdrop.unit
        width: 1000 * backdrop.unit
        source: `art/${["cellars", "library", "spire"][backdrop.act]}.svg`
        asynchronous: true
        retainWhileLoading: true

        Repeater {
            model: [318, 682]

            Glow {
                required property int modelData

                x: modelData * backdrop.unit - width / 2
                y: 366 * backdrop.unit - height / 2
                width: 110 * backdrop.unit
                color: TowerSkin.torch
                opacity: 0.55 + 0.25 * Math.sin(backdrop.time * 9 + modelData) * Math.sin(backdrop.time * 3.7)
            }
        }
    }

    Repeater {
        model: 16

        Glow {
            required property int index
            readonly property real age: (backdrop.time * (0.05 + index % 3 * 0.015) + index * 0.37) % 1

            x: backdrop.feet.x + backdrop.unit * ((index * 197) % 640 - 320 + 18 * Math.sin(backdrop.time + index))
            y: backdrop.feet.y - age * 300 * backdrop.unit
            width: 9 + index % 4 * 4
            color: TowerSkin.motes[backdrop.act]
            opacity: Math.sin(age * Math.PI)
        }
    }
}
