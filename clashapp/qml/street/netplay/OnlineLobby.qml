import QtQuick
import QtQuick.Layouts
import Clash.Netplay
import Kit
import ".."

// Character select between two devices. A host who is still alone also sees the invitation.
CharacterSelect {
    id: select

    required property Room connection
    readonly property bool met: connection.phase === "met"

    signal detailsRequested

    title: met ? qsTr("Your rival is here") : qsTr("Waiting for a rival…")
    prompt: connection.ready ? qsTr("You are ready. The match starts as soon as your rival is.")
        : qsTr("Choose your fighter, and press Ready.")
    summary: !met ? (connection.problem ? "" : lobby.summary)
        : connection.quiet ? qsTr("Your rival has gone quiet…")
        : connection.rivalReady ? qsTr("Your rival is ready.") : qsTr("Your rival is choosing.")
    startText: connection.ready ? qsTr("Not ready") : qsTr("Ready")
    settled: connection.ready
    upright: roomy && met && room.height >= 580
    otherChoosers: ({[connection.rival]: qsTr("Rival")})
    firstFocus: !met && ["elsewhere", "relay"].includes(connection.hosting.scope) ? invitation.copyButton : startButton
    onMetChanged: takeFocus()

    lead: [
        ConnectionProblem { Layout.bottomMargin: 6; connection: select.connection },
        InvitationCard {
            id: invitation

            visible: !select.met
            connection: select.connection
            inRow: select.width >= 560
            codeRoom: select.roomy ? 190 : 160
        },
        Scoreboard { visible: select.met; connection: select.connection; compact: !select.roomy }
    ]

    RowLayout {
        SignalBars { Layout.leftMargin: 4; Layout.rightMargin: 4; visible: select.met; bars: select.connection.bars }
        WideButton { Layout.preferredWidth: 2; Layout.minimumWidth: implicitWidth; text: qsTr("Details"); onActivated: select.detailsRequested() }
        WideButton { Layout.preferredWidth: 2; Layout.minimumWidth: implicitWidth; text: qsTr("Leave the room"); onActivated: select.connection.leave() }
    }
}
