import QtQuick
import Kit
import Shelves
import "../career"

// An enemy in the collection: its portrait, its moves, and how to meet them.
ShelfTile {
    id: tile

    required property bool owned

    implicitHeight: Math.max(116, words.height + 20)
    border.color: Qt.alpha(tag ? Theme.harm : Theme.gold, owned ? 0.5 : 0.12)

    SubjectArt { x: 10; y: 10; width: 96; subject: tile.face.figure; unknown: !tile.owned }
    Column {
        id: words

        x: 116
        y: 10
        width: tile.width - x - 10
        spacing: 4

        Heading { text: tile.face.name; size: 16; color: tile.tag ? CardSkin.bossName : Theme.gold }
        MoveList { width: words.width; moves: tile.more.moves; signatureColor: CardSkin.bossName }
        Paragraph { width: words.width; text: tile.face.description; size: Theme.smallText + 1; color: CardSkin.you }
    }
}
