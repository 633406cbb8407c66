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

    title: met ? qsTr("Your rival is here") : qsTr("Waiting for a rival…")
    prompt: connection.ready ? qsTr("You are ready. The match starts as soon as your rival is.")
        : qsTr("Choose your fighter, and press Ready.")
    summary: !met ? lobby.summary : [
        qsTr("Ping %1 ms").arg(Theme.figure(connection.ping)),
        connection.quiet ? qsTr("Your rival has gone quiet…")
            : connection.rivalReady ? qsTr("Your rival is ready.") : qsTr("Your rival is choosing.")
    ].join(" · ")
    startText: connection.ready ? qsTr("Not ready") : qsTr("Ready")
    settled: connection.ready
    upright: roomy && met
    otherChoosers: ({[connection.rival]: qsTr("Rival")})

    lead: [
        ConnectionProblem { connection: select.connection },
        InvitationCard {
            visible: !select.met
            connection: select.connection
            inRow: select.width >= 560
            codeRoom: select.room.height < 320 ? 140 : 190
        }
    ]

    GridLayout {
        columns: select.width >= 600 ? 3 : 1

        Label { text: qsTr("Input delay, in frames"); color: StreetSkin.muted }
        Choice {
            Layout.fillWidth: true
            title: qsTr("Input delay, in frames")
            options: [[-1, qsTr("Auto")], ...[0, 1, 2, 3, 4].map(ticks => [ticks, Theme.figure(ticks)])]
            value: select.connection.delay
            onChosen: ticks => select.connection.setDelay(ticks)
        }
        Button { Layout.fillWidth: true; text: qsTr("Leave the room"); onActivated: select.connection.leave() }
    }
}
