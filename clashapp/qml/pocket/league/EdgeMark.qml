import QtQuick
import Kit
import ".."

// Says by shape and colour that a type is strong or weak against the one that it faces.
Tag {
    required property int edge
    property bool worded
    readonly property string word: edge > 0 ? qsTr("strong") : edge < 0 ? qsTr("weak") : ""

    objectName: "edge"
    visible: edge !== 0
    height: 16
    radius: 8
    color: edge > 0 ? LeagueSkin.strong : LeagueSkin.weak
    border.color: PocketSkin.dialog
    text: (edge > 0 ? "▲" : "▼") + (worded ? ` ${word}` : "")
    textColor: Theme.ink
    label.Accessible.name: word
}
