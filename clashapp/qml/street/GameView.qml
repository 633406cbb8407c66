import QtQuick

MatchPage {
    id: view

    resultTakesKeys: result.takesKeys

    CharacterSelect {
        game: view.game
        room: view.room
        mode: "street"

        MatchOptions { lobby: view.game.lobby }
    }
    MatchResult { id: result; game: view.game; room: view.room }
}
