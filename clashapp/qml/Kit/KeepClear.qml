import QtQuick

// Marks its parent as something that a fighting player must always see: an intent, HP, energy or a banner.
Item {
    id: mark

    readonly property rect box: visible ? ClearAreas.boxOf(mark) : Qt.rect(0, 0, 0, 0)

    objectName: "keepClear"
    anchors.fill: parent

    Component.onCompleted: ClearAreas.marks = [...ClearAreas.marks, mark]
    Component.onDestruction: ClearAreas.marks = ClearAreas.marks.filter(other => other !== mark)
}
