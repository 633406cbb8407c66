import QtQuick
import QtQuick.Layouts
import Kit

// A game's mode, with the run that it can resume, or else its best result or what it is.
GameTile {
    id: tile

    required property string family
    required property string emoji

    radius: 16
    padding: 9
    edgeWidth: lit ? 2 : 1
    edgeOpacity: 0.35
    Accessible.description: Theme.sentences([blurb, best, ongoing])

    contentItem: ColumnLayout {
        spacing: 3

        RowLayout {
            spacing: 6

            Emoji { text: tile.emoji; size: 16 }
            Heading {
                Layout.fillWidth: true
                text: tile.title
                size: Theme.bodyText
                wrapMode: Text.Wrap
                color: tile.accent
            }
        }
        Paragraph {
            Layout.fillHeight: true
            text: tile.ongoing ? `▶ ${tile.ongoing}` : tile.best || tile.blurb
            size: Theme.smallText
            strong: tile.ongoing !== ""
            color: tile.ongoing ? Theme.heal : Theme.skin.muted
        }
    }
}
