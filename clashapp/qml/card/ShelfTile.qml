import QtQuick

// The frame of an enemy, a pack or an upgrade on a Shelf.
Rectangle {
    required property string entryId
    required property var face
    required property string tag
    required property var more

    objectName: `entry:${entryId}`
    radius: 16
    color: CardSkin.menuEntry
    Accessible.role: Accessible.Grouping
    Accessible.name: face.name
}
