import QtQuick
import QtQuick.Layouts
import Clash.Pocket
import Kit
import "../career" as Career

// The end of a solo battle or a challenge.
BattleResult {
    id: result

    required property PocketController game

    won: game.winner === "player"
    first: rematch
    padding: 10
    spacing: 4
    centred: true

    Heading {
        Layout.alignment: Qt.AlignHCenter
        text: ({
            player: qsTr("Victory!"),
            enemy: qsTr("Defeat", "noun"),
            draw: qsTr("Draw", "nobody wins")
        })[result.game.winner] ?? ""
        size: result.height > 150 ? 38 : 24
        color: result.won ? Theme.gold : Theme.skin.text
    }
    Caption {
        text: qsTr("The clash took %Ln rounds.", "", result.game.round)
        bottomPadding: result.height > 150 ? 10 : 2
    }
    RowLayout {
        spacing: 4

        WideButton {
            id: rematch

            text: qsTr("Rematch")
            horizontalPadding: 8
            primary: true
            onActivated: result.game.rematch()
        }
        WideButton { text: qsTr("New Run"); horizontalPadding: 8; onActivated: result.game.newRun() }
        Career.SummaryButton {}
    }
}
