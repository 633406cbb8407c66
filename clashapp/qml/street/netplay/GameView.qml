import QtQuick
import Clash.Netplay
import Kit
import ".."
import "../tournament"

TournamentPage {
    id: view

    required property NetplayController game
    readonly property Room line: game.room
    readonly property bool inRoom: line.phase === "hosting" || line.phase === "met"

    tournamentMatch: game
    resultTakesKeys: result.takesKeys
    tags: Backend.watching ? ["", ""] : [qsTr("You", "marks the fighter that you chose"), ""]
    leavingLoses: fighting ? qsTr("The match goes on while you read this. Leaving ends it for both of you.")
        : line.phase === "met" ? qsTr("Your rival is still here.")
        : inRoom ? qsTr("Your link will stop working.") : ""
    onPasteRequested: {
        if (game.selecting && !inRoom)
            line.paste();
    }

    // The match waits for nobody.
    Connections {
        target: view.game

        function onMatchBegan(): void {
            DialogStack.closeAllRequested();
            view.fightStage.forceActiveFocus();
        }
    }

    Doorway { visible: view.game.selecting && !view.inRoom; game: view.game; room: view.room }
    OnlineLobby { visible: view.game.selecting && view.inRoom; game: view.game; line: view.line; room: view.room; onWithdrawn: view.game.withdraw() }
    Pill {
        objectName: "ping"
        anchors.horizontalCenter: parent.horizontalCenter
        y: view.room.y + (view.narrow ? 10 : -27)
        visible: !view.game.selecting && view.line.phase === "met"
        text: view.line.quiet ? qsTr("Waiting for your rival…") : qsTr("%1 ms", "the ping").arg(Theme.figure(view.line.ping))
        emoji: view.line.quiet ? "⚠️" : "📶"
        tint: view.line.quiet ? Theme.harm : Theme.skin.muted
        color: StreetSkin.panel
    }
    MatchResult {
        id: result

        game: view.game
        room: view.room
        defeat: qsTr("Your Rival Wins!")
        waiting: view.line.phase !== "met"
        rematchText: view.line.ready ? qsTr("Not ready") : qsTr("Rematch")
        rematch: () => view.line.ready ? view.game.withdraw() : view.game.rematch()
        advice: view.line.problem
            || (view.line.ready ? qsTr("Waiting for your rival…")
            : view.line.rivalReady ? qsTr("Your rival wants a rematch.")
            : qsTr("Press rematch or go back to fighter select."))
    }
}
