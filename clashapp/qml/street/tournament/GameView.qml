import QtQuick
import Clash.Tournament
import ".."

TournamentPage {
    id: view

    required property TournamentController game

    tournamentMatch: game
    resultTakesKeys: result.takesKeys

    CharacterSelect {
        game: view.game
        room: view.room
        mode: "tournament"

        MatchOptions { lobby: view.game.lobby }
    }
    MatchResult { id: result; game: view.game; room: view.room }
}
