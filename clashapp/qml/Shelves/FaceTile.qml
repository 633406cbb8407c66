import QtQuick
import Kit

// A Face on a shelf. Choosing it shows it in the Inspector.
Pressable {
    id: tile

    required property string entryId
    required property var face
    required property string tag
    required property bool owned
    required property bool ready
    property bool selected
    property alias pictureLimit: shown.pictureLimit
    readonly property alias pictureRoom: shown.pictureRoom
    readonly property int line: 15 * Viewport.textGrowth

    objectName: `entry:${entryId}`
    implicitHeight: Math.max(156, width * 1.36) + line * Math.max(2, caption.lineCount + 1)
    radius: 14
    text: face.name
    Accessible.description: Theme.sentences([tag, face.description, ready ? qsTr("It can be merged.") : ""])

    Glow {
        x: -width * 0.2
        y: -height * 0.14
        width: tile.width * 1.67
        height: tile.height * 1.25
        visible: tile.selected
        color: Theme.gold
    }
    Face {
        id: shown

        y: tile.selected || tile.lit ? 0 : 6
        width: tile.width
        height: caption.y - 12
        face: tile.face
        missing: !tile.owned

        QuickChange on y {}
    }
    InnerLabel {
        id: caption

        y: tile.height - 5 - tile.line * Math.max(1, lineCount)
        width: tile.width
        wrapMode: Text.Wrap
        horizontalAlignment: Text.AlignHCenter
        text: tile.ready ? qsTr("%1 · Merge!", "%1 is a count or a power").arg(tile.tag) : tile.tag
        size: Theme.smallText
        strong: true
        color: tile.ready ? Theme.heal : tile.selected ? Theme.gold : Theme.skin.muted
    }
}
