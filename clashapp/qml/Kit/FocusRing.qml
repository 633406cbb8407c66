import QtQuick

Rectangle {
    objectName: "focusRing"
    anchors.fill: parent
    anchors.margins: -4
    color: "transparent"
    border.color: Theme.focus
    border.width: 2
}
