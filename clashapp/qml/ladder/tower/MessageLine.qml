import QtQuick
import Kit

// What just happened, or what to do next.
Panel {
    id: line

    required property real maximumWidth
    readonly property alias words: label

    function announceItself(): void {
        if (visible)
            Tips.messageLine = line;
    }

    width: label.width + 24
    height: label.height + 10
    radius: Math.min(height / 2, Theme.radius)
    onVisibleChanged: announceItself()
    Component.onCompleted: announceItself()

    Label {
        id: label

        objectName: "message"
        anchors.centerIn: parent
        width: Math.min(implicitWidth, line.maximumWidth - 24)
        wrapMode: Text.Wrap
        horizontalAlignment: Text.AlignHCenter
    }
}
