import QtQuick
import ".."

TournamentPage {
    id: view

    resultTakesKeys: result.takesKeys

    CharacterSelect {
        game: view.game
        room: view.room
        mode: "tournament"

        MatchOptions { lobby: view.game.lobby }
    }
    MatchResult { id: result; game: view.game; room: view.room }
}
