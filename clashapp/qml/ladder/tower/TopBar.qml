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
    // The free stretch between the title and the buttons.
    readonly property alias gap: gap

    signal mapToggled
    signal deckRequested

    spacing: compact ? 4 : Theme.gap

    component Tool: Pressable {
        id: tool

        required property string emoji
        required property string shortcut
        property alias caption: caption.text

        worksInReplay: true
        radius: 14
        horizontalPadding: 8
        background: ButtonFace { button: tool }
        contentItem: Item {
            implicitWidth: face.width

            Row {
                id: face

                anchors.centerIn: parent
                anchors.verticalCenterOffset: -1
                spacing: 2

                Emoji { text: tool.emoji; size: 19 }
                InnerLabel {
                    id: caption

                    anchors.verticalCenter: parent.verticalCenter
                    strong: true
                }
            }
        }

        Hotkey { action: tool.shortcut; onActivated: tool.activate() }
    }

    GameButtons { spacing: bar.spacing }
    Column {
        Layout.leftMargin: 4

        Heading {
            text: bar.game.scene.floor
                ? Theme.fill(qsTr("Floor %1/%2"), [bar.game.scene.floor, bar.game.scene.floorCount].map(Theme.figure))
                : qsTr("The gate")
            size: bar.compact ? Theme.largeText : 24
            style: Text.Outline
            styleColor: Theme.skin.backdrop
        }
        Counter {
            value: bar.game.run.score
            format: qsTr("Score %1")
            size: bar.compact ? Theme.smallText : Theme.bodyText
            style: Text.Outline
            styleColor: Theme.skin.backdrop

            Tip { term: "score" }
        }
    }
    Item { id: gap; Layout.fillWidth: true }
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
        shortcut: "deck"
        onActivated: bar.deckRequested()
    }
}
