import QtQuick
import QtQuick.Layouts
import Clash.Netplay
import Kit
import ".."

// The way into an online match: host one, or see where an invitation leads and join it.
MenuPanel {
    id: door

    required property NetplayController game
    readonly property Room line: game.room
    readonly property bool invited: line.phase === "invited" || line.phase === "joining"

    title: "Street Clash"
    firstFocus: invited ? join : host

    ModeChoice { game: door.game; value: "netplay" }
    ColumnLayout {
        visible: !door.invited
        spacing: Theme.gap

        Paragraph {
            text: qsTr("Host a match and share its link, or paste the link that a friend has sent you.")
            size: Theme.bodyText + 1
            color: StreetSkin.text
            horizontalAlignment: Text.AlignHCenter
        }
        Paragraph {
            text: qsTr("On one network, leave the relay empty. Across the internet, the host names one.")
            size: Theme.smallText + 1
            horizontalAlignment: Text.AlignHCenter
        }
        Field {
            id: relay

            objectName: "relay"
            Layout.alignment: Qt.AlignHCenter
            Layout.fillWidth: true
            Layout.maximumWidth: 460
            text: door.line.relay
            placeholderText: qsTr("Relay, as host:port")
            inputMethodHints: Qt.ImhUrlCharactersOnly | Qt.ImhNoPredictiveText | Qt.ImhNoAutoUppercase
            Accessible.name: placeholderText
            onAccepted: host.activate()
        }
    }
    ColumnLayout {
        visible: door.invited

        Paragraph {
            text: door.line.isRelayed
                ? qsTr("You are invited to a match, through the relay at")
                : qsTr("You are invited to a match at")
            size: Theme.bodyText + 1
            horizontalAlignment: Text.AlignHCenter
        }
        Paragraph {
            objectName: "address"
            text: door.line.address
            size: 22
            strong: true
            color: StreetSkin.selected
            wrapMode: Text.WrapAnywhere
            horizontalAlignment: Text.AlignHCenter
        }
        Paragraph {
            text: door.line.phase === "joining" ? qsTr("Calling…") : qsTr("Joining shows that machine your own address.")
            size: Theme.smallText + 1
            horizontalAlignment: Text.AlignHCenter
        }
    }
    Problem { line: door.line }
    buttons: [
        MenuAction { visible: !door.invited; text: qsTr("Paste link"); onActivated: door.line.paste() },
        MenuAction {
            id: host

            visible: !door.invited
            text: qsTr("Host", "a match")
            primary: true
            onActivated: door.line.host(relay.entered())
        },
        MenuAction { visible: door.invited; text: qsTr("Cancel"); onActivated: door.line.leave() },
        MenuAction {
            id: join

            visible: door.invited
            text: qsTr("Join", "a match")
            primary: true
            dimmed: door.line.phase === "joining"
            onActivated: door.line.join()
        }
    ]
}
