import QtQuick
import QtQuick.Layouts
import Kit
import "../career" as Career

// The result of a single match.
ResultPanel {
    id: result

    property string defeat: game.versus ? qsTr("Player 2 Wins!") : qsTr("CPU Wins!")
    property string advice: qsTr("Press rematch or go back to fighter select.")
    property bool waiting
    property alias rematchText: again.text
    // The function that the rematch button calls.
    property var rematch: () => game.rematch()

    firstFocus: again
    outcome: ({
        player: game.versus ? qsTr("Player 1 Wins!") : qsTr("You Win!"),
        enemy: defeat,
        draw: qsTr("Draw!", "nobody wins")
    })[game.winner] ?? ""

    RowLayout {
        Paragraph { text: result.advice }
        Career.SummaryButton { Layout.fillWidth: false }
    }
    RowLayout {
        Button {
            id: again

            Layout.fillWidth: true
            text: qsTr("Rematch")
            primary: true
            dimmed: result.waiting
            onActivated: result.rematch()
        }
        Button {
            Layout.fillWidth: true
            text: qsTr("Character Select")
            dimmed: false
            onActivated: result.game.select()
        }
    }
}
