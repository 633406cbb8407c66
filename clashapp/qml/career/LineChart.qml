pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Kit

// One or two lines over a game's stages. The second is dashed, so that colour is not all that tells them apart.
Block {
    id: block

    // As `charts_of` in controllers/career/charts.py makes it.
    required property var chart
    property color tint: Theme.heal
    property real plotHeight: 64
    // How much of the lines has been drawn.
    property real drawn: 1
    readonly property real highest: Math.max(0, ...chart.lines.map(line => Math.max(...line.values)))
    readonly property int steps: Math.max(2, ...chart.lines.map(line => line.values.length)) - 1

    function colourOf(index: int): color {
        return index ? Theme.block : tint;
    }

    objectName: "chart"
    spacing: 2
    Accessible.name: chart.title
    onChartChanged: canvas.requestPaint()
    onDrawnChanged: canvas.requestPaint()

    RowLayout {
        Paragraph { text: block.chart.title; strong: true; color: Theme.skin.heading }
        Label { text: qsTr("peak %1", "of a chart").arg(Theme.figure(block.highest)); size: Theme.smallText; color: Theme.skin.muted }
    }

    Item {
        Layout.fillWidth: true
        implicitHeight: block.plotHeight

        Canvas {
            id: canvas

            // It is painted at the magnified size, to stay sharp.
            width: parent.width * Viewport.zoom
            height: parent.height * Viewport.zoom
            scale: 1 / Viewport.zoom
            transformOrigin: Item.TopLeft
            onPaint: {
                const context = getContext("2d"), margin = 5;
                const across = parent.width - 2 * margin, floor = parent.height - margin;
                context.reset();
                context.scale(Viewport.zoom, Viewport.zoom);
                context.fillStyle = Theme.skin.edge;
                context.fillRect(0, floor, parent.width, 1);
                context.rect(0, 0, parent.width * block.drawn, parent.height);
                context.clip();
                context.lineJoin = "round";
                for (let index = block.chart.lines.length - 1; index >= 0; index--) {
                    const points = block.chart.lines[index].values.map((value, step) => [
                        margin + across * step / block.steps,
                        floor - (floor - margin) * value / Math.max(1, block.highest)
                    ]);
                    const [endX, endY] = points[points.length - 1], colour = block.colourOf(index);
                    context.beginPath();
                    points.forEach(([x, y], step) => step ? context.lineTo(x, y) : context.moveTo(x, y));
                    context.setLineDash(index ? [2.5, 2] : []);
                    context.lineWidth = index ? 2 : 2.5;
                    context.strokeStyle = colour;
                    context.stroke();
                    context.lineTo(endX, floor);
                    context.lineTo(margin, floor);
                    context.fillStyle = Qt.alpha(colour, index ? 0 : 0.16);
                    context.fill();
                    context.beginPath();
                    context.ellipse(endX - 4, endY - 4, 8, 8);
                    context.fillStyle = colour;
                    context.fill();
                }
            }
        }
    }

    RowLayout {
        Paragraph { text: block.chart.first; size: Theme.smallText }
        Label { visible: text !== block.chart.first; text: block.chart.last; size: Theme.smallText; color: Theme.skin.muted }
    }

    Flow {
        Layout.fillWidth: true
        visible: block.chart.lines.length > 1
        spacing: 10

        Repeater {
            model: block.chart.lines

            Label {
                required property var modelData
                required property int index

                width: Math.min(implicitWidth, parent?.width ?? 0)
                text: `${index ? "- -" : "—"} ${modelData.name}`
                size: Theme.smallText
                strong: true
                color: block.colourOf(index)
                elide: Text.ElideRight
            }
        }
    }
}
