pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Kit

// A game's charts, side by side. They draw themselves from the left when `play` is called.
GridLayout {
    id: row

    required property var charts
    property real plotHeight: 64
    property real drawn: 1

    function play(): void {
        if (!Motion.reduced)
            drawing.restart();
    }

    Layout.fillHeight: false
    visible: charts.length > 0
    columns: Viewport.textGrowth > 1.1 ? 1 : -1
    uniformCellWidths: true
    columnSpacing: Theme.gap

    OneShot { id: drawing; target: row; property: "drawn"; duration: Theme.paced(700); easing.type: Easing.OutCubic }

    Repeater {
        model: row.charts

        LineChart {
            required property var modelData
            required property int index

            Layout.fillHeight: true
            chart: modelData
            tint: index ? Theme.gold : Theme.heal
            plotHeight: row.plotHeight
            drawn: row.drawn
        }
    }
}
