import QtQuick
import Kit

// A permanent upgrade in the shop, as a rune stone that lights up level by level.
ShelfTile {
    id: tile

    required property var actions
    readonly property int level: more.level

    signal performed(command: string)

    implicitHeight: Math.max(84, words.y + words.height + 8) + buy.height + 10
    border.color: Qt.alpha(Theme.gold, 0.3)
    Component.onCompleted: tile.levelChanged.connect(() => sparks.play(Qt.point(44, 44), Theme.gold))

    Glow { x: -6; y: -6; width: 100; color: Theme.gold; opacity: 0.3 + 0.7 * tile.level / tile.more.highest }
    Rectangle {
        x: 21
        y: 21
        width: 46
        height: 46
        radius: 9
        rotation: 45
        color: Theme.ink
        border.color: Theme.gold
        border.width: 2
    }
    Emoji { x: 44 - width / 2; y: x; text: tile.face.emoji; size: 26 }
    Column {
        id: words

        x: 88
        y: 10
        width: tile.width - x - 12
        spacing: 3

        Heading { text: tile.face.name; size: 16; color: Theme.skin.text }
        Paragraph { width: words.width; text: tile.face.description; size: Theme.smallText + 1 }
        Pips { width: words.width; lit: tile.level; count: tile.more.highest }
        Paragraph { width: words.width; text: tile.tag; size: Theme.smallText }
    }
    ActionList {
        id: buy

        x: 12
        y: tile.height - height - 10
        width: tile.width - 2 * x
        actions: tile.actions
        subject: tile.face.name
        onPerformed: command => tile.performed(command)
    }
    Burst { id: sparks; reach: 80 }
}
