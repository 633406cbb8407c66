pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Clash.Netplay
import Fight
import Kit
import ".."
import "../tournament"

TournamentPage {
    id: view

    readonly property OnlineFlow flow: game.flow as OnlineFlow
    readonly property Room connection: flow.room
    readonly property bool inRoom: ["hosting", "deciding", "met"].includes(connection.phase)
    readonly property bool deciding: connection.phase === "deciding"

    camera: FollowCamera { game: view.game; window: Qt.size(view.width, view.height) }
    names: [connection.name, connection.rivalry.rivalName].map(Theme.isolated)
    resultTakesKeys: result.takesKeys
    tags: Backend.watching ? ["", ""] : [qsTr("You", "marks the fighter that you chose"), ""]
    stayText: fighting ? "" : qsTr("Stay", "in the online room")
    leavingLoses: fighting ? qsTr("The match goes on while you read this. Leaving ends it for both of you.")
        : connection.phase === "met" ? qsTr("Your rival is still here.")
        : inRoom ? qsTr("Your link will stop working.") : ""
    onPasteRequested: {
        if (game.selecting && connection.phase !== "met")
            connection.paste();
    }
    onDecidingChanged: question.show(deciding)

    // An online match cannot be paused, so open dialogs close when it begins.
    Connections {
        target: view.flow

        function onMatchBegan(): void {
            DialogStack.closeAllRequested();
            view.fightStage.forceActiveFocus();
        }
    }

    WaysPanel {
        visible: view.game.selecting && view.connection.phase === "idle"
        game: view.game
        connection: view.connection
        room: view.room
        onDetailsRequested: details.open()
        onCodeRequested: roomCode.open()
    }
    GuestPanel {
        visible: view.game.selecting && !view.inRoom && view.connection.phase !== "idle"
        connection: view.connection
        room: view.room
        onDetailsRequested: details.open()
    }
    OnlineLobby {
        visible: view.game.selecting && view.inRoom
        game: view.game
        connection: view.connection
        room: view.room
        onWithdrawn: view.flow.withdraw()
        onDetailsRequested: details.open()
    }
    Rectangle {
        anchors.horizontalCenter: parent.horizontalCenter
        y: view.room.y + (view.narrow ? 10 : -27)
        width: line.width + 18
        height: 27
        visible: view.fighting && view.connection.phase === "met"
        radius: height / 2
        color: StreetSkin.panel
        border.color: view.connection.quiet ? Theme.harm : StreetSkin.edge

        RowLayout {
            id: line

            anchors.centerIn: parent

            SignalBars { bars: view.connection.quiet ? 0 : view.connection.bars }
            Label { visible: view.connection.quiet; text: qsTr("Waiting for your rival…"); size: Theme.smallText + 1; strong: true }
        }
    }
    MatchResult {
        id: result

        game: view.game
        room: view.room
        defeat: view.names[1] ? qsTr("%1 Wins!", "a player").arg(view.names[1]) : qsTr("Your Rival Wins!")
        urgent: view.connection.rivalReady && !view.connection.ready
        waiting: view.connection.phase !== "met"
        rematchText: view.connection.ready ? qsTr("Not ready") : qsTr("Rematch")
        rematch: () => view.connection.ready ? view.flow.withdraw() : view.game.rematch()
        advice: view.connection.problem
            || (view.connection.ready ? qsTr("Waiting for your rival…")
            : view.connection.rivalReady ? qsTr("Your rival wants a rematch.")
            : qsTr("Press rematch or go back to fighter select."))
    }
    Section {
        x: result.x
        y: view.room.bottom - height
        width: result.width
        padding: 6
        visible: result.visible && !Backend.watching
        enabled: result.enabled
        opacity: result.opacity

        Scoreboard { connection: view.connection; compact: true }
    }
    LazyDialog {
        id: details

        DetailsDialog { connection: view.connection }
    }
    LazyDialog {
        id: roomCode

        RoomCodeDialog { connection: view.connection }
    }
    Connections {
        target: view.connection

        function onCodeRefused(): void {
            roomCode.open();
        }
    }
    LazyDialog {
        id: question

        ConfirmDialog {
            title: qsTr("%1 wants to play").arg(Theme.isolated(view.connection.caller))
            text: qsTr("Anyone can choose any name. Accept if you are expecting them.")
            no: qsTr("Decline")
            yes: qsTr("Accept", "a guest")
            onAgreed: view.connection.decide(true)
            onClosed: view.connection.decide(false)
        }
    }
}
