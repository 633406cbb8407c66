import QtQuick

Rectangle {
    id: ring

    objectName: "focusRing"
    anchors.fill: parent
    anchors.margins: -5
    color: "transparent"
    border.color: Theme.focus
    border.width: 3

    // Sets the ring off from a white card.
    Rectangle {
        anchors.fill: parent
        anchors.margins: 3
        radius: Math.max(0, ring.radius - 3)
        color: "transparent"
        border.color: Theme.focusEdge
        border.width: 2
    }
}
