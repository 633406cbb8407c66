import QtQuick

// What just happened, or what to do next.
Panel {
    id: line

    required property real maximumWidth
    property real horizontalPadding: 12
    property real verticalPadding: 5
    readonly property alias words: label

    function keepClearOfTips(): void {
        if (visible)
            Tips.messageLine = line;
    }

    width: label.width + 2 * horizontalPadding
    height: label.height + 2 * verticalPadding
    radius: Math.min(height / 2, Theme.radius)
    onVisibleChanged: keepClearOfTips()
    Component.onCompleted: keepClearOfTips()

    Label {
        id: label

        objectName: "message"
        anchors.centerIn: parent
        width: Math.min(implicitWidth, line.maximumWidth - 2 * line.horizontalPadding)
        wrapMode: Text.Wrap
        horizontalAlignment: Text.AlignHCenter
    }
}
