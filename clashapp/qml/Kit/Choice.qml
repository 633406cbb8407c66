pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts

// A group of radio buttons, side by side. Each entry of `options` is [value, label].
Rectangle {
    id: choice

    required property string title
    required property var options
    required property var value
    property int columns: options.length
    property int largeTextColumns: options.length > 4 && options.some(option => option[1].length > 10) ? 2 : 3
    property bool compact
    property bool worksInReplay
    property bool even: options.length === 3

    signal chosen(value: var)

    function current(): Item {
        return buttons.count ? buttons.itemAt(options.findIndex(option => option[0] === value)) : null;
    }

    Layout.fillWidth: true
    implicitWidth: grid.implicitWidth + 4
    implicitHeight: grid.implicitHeight + 4
    radius: 14
    color: Theme.well
    border.color: Theme.skin.edge
    opacity: enabled ? 1 : 0.4
    Accessible.role: Accessible.Grouping
    Accessible.name: title

    GridLayout {
        id: grid

        anchors.fill: parent
        anchors.margins: 2
        columns: Viewport.textGrowth > 1.1 && Viewport.width < Viewport.height ? Math.min(choice.columns, choice.largeTextColumns) : choice.columns
        uniformCellWidths: choice.even
        columnSpacing: 0
        rowSpacing: 0

        Repeater {
            id: buttons

            model: choice.options

            RadioOption {
                required property var modelData

                Layout.fillWidth: true
                Layout.minimumWidth: Math.max(Theme.touchSize, implicitWidth / Viewport.textGrowth)
                text: modelData[1]
                compact: choice.compact
                worksInReplay: choice.worksInReplay
                selected: modelData[0] === choice.value
                onActivated: choice.chosen(modelData[0])
            }
        }
    }
}
