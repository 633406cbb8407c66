pragma ComponentBehavior: Bound

import QtQuick
import Clash.StreetArcade
import Kit
import ".."
import "../tournament"

TournamentPage {
    id: view

    readonly property RunSummary run: (game.flow as ArcadeFlow).summary

    resultTakesKeys: result.takesKeys
    leavingLoses: fighting ? qsTr("Your run is saved, but this fight will start again.") : ""

    CharacterSelect {
        visible: view.game.selecting && !runPanel.visible
        game: view.game
        room: view.room
        mode: "arcade"
        prompt: qsTr("Choose your fighter, and beat the other six.")
        startText: qsTr("Start Arcade")
        footnotes: view.run.records

        LevelChoice { lobby: view.game.lobby }
    }
    RunPanel { id: runPanel; game: view.game; room: view.room }
    Pill {
        objectName: "score"
        anchors.horizontalCenter: parent.horizontalCenter
        y: view.room.y + (view.narrow ? 10 : -20)
        visible: view.fighting && !Backend.watching
        text: Theme.figure(view.run.score)
        description: qsTr("Score %1").arg(text)
        emoji: "🏆"
        color: StreetSkin.panel
    }
    FightResult {
        id: result

        game: view.game
        run: view.run
        room: view.room
        onTakesKeysChanged: settled.restart()
    }
    // Deferred, because the result takes keys for an instant before its fade begins.
    DeferredCall { id: settled; onTriggered: ending.show(result.takesKeys && view.run.standing === "cleared") }
    LazyDialog {
        id: ending

        EndingDialog { run: view.run; name: view.game.player.name }
    }
}
