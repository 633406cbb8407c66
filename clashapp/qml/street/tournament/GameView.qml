import QtQuick
import QtQuick.Layouts
import ".."

TournamentPage {
    id: view

    resultTakesKeys: result.takesKeys

    CharacterSelect {
        game: view.game
        room: view.room
        mode: "tournament"
        soloPrompt: qsTr("Choose your fighter, your rival and the stage.")

        MatchOptions { lobby: view.game.lobby }
        GridLayout {
            columns: view.narrow ? 1 : 2
            columnSpacing: 24

            Cycler {
                visible: !view.versus
                options: view.game.lobby.rivals
                current: view.game.lobby.rival
                lowerText: qsTr("Previous rival")
                higherText: qsTr("Next rival")
                onChosen: rival => view.game.lobby.setRival(rival)
            }
            Cycler {
                options: view.game.lobby.stages
                current: view.game.lobby.stage
                lowerText: qsTr("Previous stage")
                higherText: qsTr("Next stage")
                onChosen: stage => view.game.lobby.setStage(stage)
            }
        }
    }
    MatchResult { id: result; game: view.game; room: view.room }
}
