import QtQuick
import QtQuick.Layouts
import Clash.Netplay
import Kit
import ".."

// A guest's way to a host: the list of those nearby, an invitation, the call, and an answer link.
MenuPanel {
    id: panel

    required property Room connection
    readonly property Joining joining: connection.joining
    readonly property string phase: connection.phase
    readonly property bool answers: phase === "joining" && joining.advice !== ""

    signal detailsRequested

    title: phase === "finding" ? qsTr("Nearby") : qsTr("Online")
    firstFocus: phase === "invited" ? join : answers ? answer.copyButton : hosts.first ?? cancel

    NearbyList {
        id: hosts

        Layout.alignment: Qt.AlignHCenter
        Layout.maximumWidth: 460
        visible: panel.phase === "finding"
        finder: panel.connection.finder
        emoji: "🥊"
        advice: qsTr("Nobody yet. Your friend must press Host nearby, on the same network. If it hides devices from each other, use their link.")
    }
    Caption {
        visible: panel.phase === "invited" && !panel.connection.problem
        text: panel.joining.hostName ? qsTr("%1 invites you to a match.").arg(Theme.isolated(panel.joining.hostName))
            : qsTr("You are invited to a match.")
        size: panel.roomy ? 22 : Theme.largeText
        strong: true
        color: StreetSkin.selected
    }
    ConnectionProblem { connection: panel.connection }
    NameRow { id: name; visible: panel.phase === "invited"; connection: panel.connection }
    Caption { visible: panel.phase === "invited"; text: panel.joining.disclosure; size: Theme.smallText + 1 }
    Searching {
        visible: panel.phase === "asking" || panel.phase === "joining" && !panel.answers
        text: panel.phase === "asking" ? qsTr("Waiting for %1 to accept…").arg(Theme.isolated(panel.connection.caller)) : qsTr("Calling…")
    }
    LinkCard {
        id: answer

        visible: panel.answers
        outbox: panel.joining.outbox
        inRow: panel.width >= 560
        codeRoom: panel.room.height < 400 ? 150 : 190
        copyText: qsTr("Copy answer link")

        Paragraph { text: panel.joining.advice; color: StreetSkin.text }
    }
    Button {
        Layout.alignment: Qt.AlignHCenter
        visible: panel.phase !== "finding"
        text: qsTr("Details")
        emoji: "⚙️"
        onActivated: panel.detailsRequested()
    }
    buttons: [
        MenuAction { id: cancel; text: qsTr("Cancel", "verb: stop"); onActivated: panel.connection.leave() },
        MenuAction {
            id: join

            visible: panel.phase === "invited"
            text: panel.connection.problem ? qsTr("Try again") : qsTr("Join", "a match")
            primary: true
            onActivated: {
                name.commit();
                panel.connection.join();
            }
        }
    ]
}
