import QtQuick
import QtQuick.Layouts
import Kit

// A game's mode, with its best result, or else what it is if there is room.
GameTile {
    id: tile

    // It has a row to itself.
    required property bool large

    radius: 14
    horizontalPadding: large ? 10 : 7
    verticalPadding: 5
    scale: down ? 0.98 : 1

    background: Rectangle {
        radius: tile.radius
        color: Qt.alpha(Qt.lighter(Theme.skin.control, tile.lit ? 1.5 : 1), 0.7)
        border.color: Qt.alpha(tile.accent, tile.lit ? 1 : 0.35)
    }
    contentItem: RowLayout {
        spacing: tile.large ? 9 : 4

        Emoji { text: tile.mode.emoji; size: tile.large ? 26 : 16 }
        ColumnLayout {
            spacing: 1

            InnerLabel {
                Layout.fillWidth: true
                text: tile.mode.title
                size: tile.large ? Theme.largeText - 1 : Theme.smallText + 1
                strong: true
                wrapMode: Text.Wrap
                color: tile.accent
            }
            InnerLabel {
                Layout.fillWidth: true
                visible: text !== ""
                text: tile.mode.best || (tile.large ? tile.mode.blurb : "")
                size: Theme.smallText
                wrapMode: Text.Wrap
                color: tile.mode.best ? Theme.skin.text : Theme.skin.muted
            }
        }
    }

    Tip { text: tile.large && !tile.mode.best ? "" : tile.mode.blurb }
}
