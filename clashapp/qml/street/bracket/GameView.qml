import QtQuick
import QtQuick.Layouts
import Clash.StreetBracket
import Kit
import ".."
import "../tournament"

TournamentPage {
    id: view

    readonly property BracketFlow flow: game.flow as BracketFlow
    readonly property BracketBoard board: flow.board

    numbered: board.people > 1 && board.awaitsPeople
    resultTakesKeys: result.takesKeys
    leavingLoses: fighting ? qsTr("Your run is saved, but this fight will start again.") : ""

    CharacterSelect {
        visible: view.game.selecting && !tree.visible
        game: view.game
        room: view.room
        mode: "bracket"
        prompt: qsTr("Player %1, choose your fighter.").arg(Theme.figure(view.board.chosen + 1))
        chooser: view.board.people > 1 ? view.board.chosen + 1 : 0
        startText: view.board.chosen + 1 < view.board.people ? qsTr("Next player") : qsTr("Draw the bracket")

        GridLayout {
            columns: view.narrow ? 1 : 2
            columnSpacing: 24

            Stepper {
                Layout.minimumWidth: 230
                value: view.board.people
                lowest: 1
                highest: 8
                text: qsTr("%Ln players", "", value)
                lowerText: qsTr("Fewer players")
                higherText: qsTr("More players")
                onStepped: people => view.flow.setPeople(people)
            }
            LevelChoice { enabled: view.board.people < 8; lobby: view.game.lobby }
        }
    }
    BracketPanel { id: tree; game: view.game; room: view.room }
    ResultPanel {
        id: result

        game: view.game
        room: view.room
        firstFocus: onward

        WideButton { id: onward; visible: !Backend.watching; text: qsTr("To the bracket"); primary: true; dimmed: false; onActivated: view.game.rematch() }
    }
}
