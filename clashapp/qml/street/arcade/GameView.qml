import QtQuick
import Clash.StreetArcade
import Kit
import ".."
import "../tournament"

TournamentPage {
    id: view

    required property ArcadeController game

    tournamentMatch: game
    resultTakesKeys: result.takesKeys
    leavingLoses: fighting ? qsTr("Your run is saved, but this fight will start again.") : ""

    CharacterSelect {
        visible: view.game.selecting && !road.visible
        game: view.game
        room: view.room
        mode: "arcade"
        prompt: qsTr("Choose your fighter for six fights, up to Onyx on the rooftops.")
        startText: qsTr("Start Arcade")
        footnotes: view.game.road.records
    }
    RoadPanel { id: road; game: view.game; room: view.room }
    Pill {
        objectName: "score"
        anchors.horizontalCenter: parent.horizontalCenter
        y: view.room.y + (view.narrow ? 10 : -20)
        visible: view.fighting && !Backend.watching
        text: Theme.figure(view.game.road.score)
        description: qsTr("Score %1").arg(text)
        emoji: "🏆"
        color: StreetSkin.panel
    }
    FightResult { id: result; game: view.game; arcade: view.game; room: view.room }
}
