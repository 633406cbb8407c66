import QtQuick
import QtQuick.Layouts
import Kit

// A panel as tall as what it holds. It scrolls if that is more than its room.
Panel {
    id: panel

    required property real room
    required property real padding
    default property alias content: column.data

    height: Math.min(room, scroller.contentHeight)
    Accessible.role: Accessible.Grouping

    Scroller {
        id: scroller

        anchors.fill: parent
        contentHeight: column.implicitHeight + 2 * panel.padding

        ColumnLayout {
            id: column

            x: panel.padding
            y: panel.padding
            width: panel.width - 2 * panel.padding
            spacing: panel.padding * 0.7
        }
    }
}
