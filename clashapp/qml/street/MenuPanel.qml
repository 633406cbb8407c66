import QtQuick
import QtQuick.Layouts
import Kit

// A screen between fights, in the middle of `room`: a heading, content that scrolls, and buttons that
// stay in view.
Panel {
    id: panel

    required property rect room
    required property Item firstFocus
    property alias title: heading.text
    default property alias content: column.data
    property alias buttons: foot.data
    readonly property bool roomy: room.width >= 700 && room.height >= 480
    // With no top bar, the corner buttons lie beside its heading.
    readonly property bool atTop: room.y < 10
    readonly property real padding: roomy ? 20 : 10
    readonly property real buttonHeight: roomy ? 54 : 46

    function takeFocus(): void {
        if (visible)
            firstFocus.forceActiveFocus();
    }

    x: Math.round(room.x + (room.width - width) / 2)
    y: atTop ? room.y : Math.round(room.y + (room.height - height) / 2)
    width: Math.min(room.width, 780)
    height: Math.min(room.height, column.height + foot.height + 2 * padding + 10)
    radius: 22
    onVisibleChanged: takeFocus()
    onFirstFocusChanged: takeFocus()
    Component.onCompleted: takeFocus()

    Scroller {
        y: 2
        width: panel.width
        height: foot.y - 6 - y
        contentHeight: column.height + panel.padding

        ColumnLayout {
            id: column

            x: panel.padding
            y: panel.padding - 4
            width: panel.width - 2 * x
            spacing: panel.roomy ? 8 : 5

            Heading {
                id: heading

                Layout.alignment: Qt.AlignHCenter
                // It stays between the corner buttons.
                Layout.maximumWidth: column.width - 2 * Theme.touchSize
                size: panel.roomy ? 34 : 22
                fontSizeMode: Text.HorizontalFit
                minimumPixelSize: Theme.bodyText
                font.italic: true
                padding: panel.width < 560 || panel.atTop ? 5 : 0
            }
        }
    }
    RowLayout {
        id: foot

        anchors.horizontalCenter: parent.horizontalCenter
        y: panel.height - height - panel.padding
        width: Math.min(visibleChildren.length > 1 ? 460 : 300, column.width)
        height: panel.buttonHeight

        MusicButton { visible: panel.room.width < 608 }
    }
}
