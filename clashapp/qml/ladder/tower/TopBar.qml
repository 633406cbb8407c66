import QtQuick
import QtQuick.Layouts
import Clash.Tower
import Kit

// What every screen of the Tower has at its top: the floor, the score, and the way to the map and the deck.
RowLayout {
    id: bar

    required property TowerController game
    required property bool compact
    required property bool offersMap
    required property bool showsMap
    readonly property real mostTextGrowth: 1

    signal mapToggled
    signal deckRequested

    spacing: compact ? 4 : Theme.gap

    GameButtons { spacing: bar.spacing }
    Column {
        Layout.leftMargin: bar.compact ? 0 : 4

        Heading {
            text: bar.game.scene.floor
                ? Theme.fill(qsTr("Floor %1/%2"), [bar.game.scene.floor, bar.game.scene.floorCount].map(Theme.figure))
                : qsTr("The gate")
            size: bar.width < 380 ? Theme.bodyText : bar.compact ? Theme.largeText : 24
            style: Text.Outline
            styleColor: Theme.skin.backdrop
        }
        Counter {
            value: bar.game.run.score
            format: (bar.game.periodBoard.played ? "📅 " : "") + qsTr("Score %1")
            size: bar.compact ? Theme.smallText : Theme.bodyText
            style: Text.Outline
            styleColor: Theme.skin.backdrop

            Tip { term: "score" }
        }
    }
    Item { Layout.fillWidth: true }
    Tool {
        visible: bar.offersMap
        text: bar.showsMap ? qsTr("Back to the room") : qsTr("Map")
        emoji: bar.showsMap ? "🚪" : "🗺️"
        caption: bar.compact ? "" : text
        shortcut: "map"
        onActivated: bar.mapToggled()
    }
    Tool {
        text: qsTr("Deck", "of cards")
        emoji: "🃏"
        caption: Theme.figure(bar.game.scene.deckSize)
        horizontalPadding: bar.compact ? 4 : 8
        shortcut: "deck"
        onActivated: bar.deckRequested()
    }
}
