import QtQuick
import Clash.Street

MatchPage {
    id: view

    required property StreetController game

    match: game
    resultTakesKeys: result.takesKeys

    CharacterSelect {
        game: view.game
        room: view.room
        mode: "street"

        MatchOptions { lobby: view.game.lobby }
    }
    MatchResult { id: result; game: view.game; room: view.room }
}
