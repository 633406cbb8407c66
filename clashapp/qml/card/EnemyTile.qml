pragma ComponentBehavior: Bound

import QtQuick
import Kit
import Scene

// An enemy in the collection: its portrait, its moves, and how to meet them.
ShelfTile {
    id: tile

    required property bool owned

    implicitHeight: Math.max(136, words.height + 20)
    border.color: Qt.alpha(tag ? Theme.harm : Theme.gold, owned ? 0.5 : 0.12)

    Glow { x: -10; y: 4; width: 130; visible: tile.owned; color: tile.tag ? CardSkin.defeatGlow : CardSkin.energyOrb }
    Emoji { x: 54 - width / 2; y: 44; visible: !tile.owned; text: tile.face.emoji; size: 40; opacity: 0.5 }
    Loader {
        x: 2
        y: 6
        width: 106
        height: 124
        active: tile.owned

        sourceComponent: Portrait {
            focusHeight: 1.75
            span: 4

            Mage { mageId: tile.entryId; side: -1; time: 0; eulerRotation.y: 30 }
        }
    }
    Column {
        id: words

        x: 112
        y: 10
        width: tile.width - x - 10
        spacing: 4

        Heading { text: tile.face.name; size: 16; color: tile.tag ? CardSkin.bossName : Theme.gold }
        Repeater {
            model: tile.more.moves

            Column {
                id: move

                required property var modelData

                Label {
                    visible: text !== ""
                    text: move.modelData.heading
                    size: Theme.smallText
                    font.italic: true
                    color: CardSkin.bossName
                }
                Row {
                    spacing: 4

                    Emoji { text: move.modelData.emoji; size: 14 }
                    Label {
                        text: move.modelData.name
                        size: Theme.smallText + 1
                        strong: true
                        color: move.modelData.signature ? CardSkin.bossName : Theme.skin.text
                    }
                }
                Paragraph { width: words.width; text: move.modelData.text; size: Theme.smallText }
            }
        }
        Paragraph { width: words.width; text: tile.face.description; size: Theme.smallText + 1; color: CardSkin.you }
    }
}
