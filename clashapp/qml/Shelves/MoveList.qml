pragma ComponentBehavior: Bound

import QtQuick
import Kit

// A subject's moves, traits and other named rules.
Column {
    id: list

    required property var moves
    property int size: Theme.smallText
    property color signatureColor: Theme.gold

    visible: moves.length > 0
    spacing: 4

    Repeater {
        model: list.moves

        Column {
            id: move

            required property var modelData

            width: list.width

            Label {
                visible: text !== ""
                text: move.modelData.heading
                size: list.size
                font.italic: true
                color: list.signatureColor
            }
            Row {
                spacing: 4

                Emoji { id: icon; text: move.modelData.emoji; size: 14 }
                Paragraph {
                    width: move.width - icon.width - 4
                    text: move.modelData.name
                    size: list.size + 1
                    strong: true
                    color: move.modelData.signature ? list.signatureColor : Theme.skin.text
                }
            }
            Paragraph { width: move.width; text: move.modelData.text; size: list.size }
        }
    }
}
