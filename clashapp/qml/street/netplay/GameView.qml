import QtQuick
import Clash.Netplay
import Kit
import ".."
import "../tournament"

TournamentPage {
    id: view

    readonly property OnlineFlow flow: game.flow as OnlineFlow
    readonly property Room connection: flow.room
    readonly property bool inRoom: connection.phase === "hosting" || connection.phase === "met"

    hidesBar: false
    resultTakesKeys: result.takesKeys
    tags: Backend.watching ? ["", ""] : [qsTr("You", "marks the fighter that you chose"), ""]
    stayText: fighting ? "" : qsTr("Stay", "in the online room")
    leavingLoses: fighting ? qsTr("The match goes on while you read this. Leaving ends it for both of you.")
        : connection.phase === "met" ? qsTr("Your rival is still here.")
        : inRoom ? qsTr("Your link will stop working.") : ""
    onPasteRequested: {
        if (game.selecting && !inRoom)
            connection.paste();
    }

    // An online match cannot be paused, so open dialogs close when it begins.
    Connections {
        target: view.flow

        function onMatchBegan(): void {
            DialogStack.closeAllRequested();
            view.fightStage.forceActiveFocus();
        }
    }

    HostOrJoinPanel { visible: view.game.selecting && !view.inRoom; game: view.game; connection: view.connection; room: view.room }
    OnlineLobby { visible: view.game.selecting && view.inRoom; game: view.game; connection: view.connection; room: view.room; onWithdrawn: view.flow.withdraw() }
    Pill {
        objectName: "ping"
        anchors.horizontalCenter: parent.horizontalCenter
        y: view.room.y + (view.narrow ? 10 : -27)
        visible: !view.game.selecting && view.connection.phase === "met"
        text: view.connection.quiet ? qsTr("Waiting for your rival…") : qsTr("%1 ms", "the ping").arg(Theme.figure(view.connection.ping))
        emoji: view.connection.quiet ? "⚠️" : "📶"
        tint: view.connection.quiet ? Theme.harm : Theme.skin.muted
        color: StreetSkin.panel
    }
    MatchResult {
        id: result

        game: view.game
        room: view.room
        defeat: qsTr("Your Rival Wins!")
        waiting: view.connection.phase !== "met"
        rematchText: view.connection.ready ? qsTr("Not ready") : qsTr("Rematch")
        rematch: () => view.connection.ready ? view.flow.withdraw() : view.game.rematch()
        advice: view.connection.problem
            || (view.connection.ready ? qsTr("Waiting for your rival…")
            : view.connection.rivalReady ? qsTr("Your rival wants a rematch.")
            : qsTr("Press rematch or go back to fighter select."))
    }
}
