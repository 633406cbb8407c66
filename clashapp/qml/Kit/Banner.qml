import QtQuick

// A warning strip. It stays visible until its text is cleared.
Rectangle {
    property alias text: label.text

    visible: text !== ""
    height: label.height + Theme.gap
    color: Theme.gold

    Label {
        id: label

        anchors.verticalCenter: parent.verticalCenter
        x: Viewport.insets.left + Theme.gap
        width: parent.width - x - Viewport.insets.right - Theme.gap
        size: Theme.smallText * Viewport.zoom
        strong: true
        color: Theme.ink
        wrapMode: Text.Wrap
        horizontalAlignment: Text.AlignHCenter
        Accessible.role: Accessible.AlertMessage
    }
}
