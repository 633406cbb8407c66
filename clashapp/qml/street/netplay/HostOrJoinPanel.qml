import QtQuick
import QtQuick.Layouts
import Clash.Fight
import Clash.Netplay
import Kit
import ".."

// The way into an online match: host one, or see where an invitation leads and join it.
MenuPanel {
    id: panel

    required property FightController game
    required property Room connection
    readonly property bool invited: connection.phase === "invited" || connection.phase === "joining"

    title: "Street Clash"
    firstFocus: invited ? join : host

    ModeChoice { game: panel.game; value: "netplay" }
    ColumnLayout {
        visible: !panel.invited
        spacing: Theme.gap

        Caption {
            text: qsTr("Host a match and share its link, or paste the link that a friend has sent you.")
            size: Theme.bodyText + 1
            color: StreetSkin.text
        }
        Caption {
            text: qsTr("On one network, leave the relay empty. Across the internet, the host names one.")
            size: Theme.smallText + 1
        }
        Field {
            id: relay

            objectName: "relay"
            Layout.alignment: Qt.AlignHCenter
            Layout.fillWidth: true
            Layout.maximumWidth: 460
            text: panel.connection.relay
            placeholderText: qsTr("Relay, as host:port")
            inputMethodHints: Qt.ImhUrlCharactersOnly | Qt.ImhNoPredictiveText | Qt.ImhNoAutoUppercase
            Accessible.name: placeholderText
            onAccepted: host.activate()
        }
    }
    ColumnLayout {
        visible: panel.invited

        Caption {
            text: panel.connection.isRelayed
                ? qsTr("You are invited to a match, through the relay at")
                : qsTr("You are invited to a match at")
            size: Theme.bodyText + 1
        }
        Caption {
            objectName: "address"
            text: panel.connection.address
            size: 22
            strong: true
            color: StreetSkin.selected
            wrapMode: Text.WrapAnywhere
        }
        Caption {
            text: panel.connection.phase === "joining" ? qsTr("Calling…") : qsTr("Joining shows that machine your own address.")
            size: Theme.smallText + 1
        }
    }
    ConnectionProblem { connection: panel.connection }
    buttons: [
        MenuAction { visible: !panel.invited; text: qsTr("Paste link"); onActivated: panel.connection.paste() },
        MenuAction {
            id: host

            visible: !panel.invited
            text: qsTr("Host", "a match")
            primary: true
            onActivated: panel.connection.host(relay.entered())
        },
        MenuAction { visible: panel.invited; text: qsTr("Cancel"); onActivated: panel.connection.leave() },
        MenuAction {
            id: join

            visible: panel.invited
            text: qsTr("Join", "a match")
            primary: true
            dimmed: panel.connection.phase === "joining"
            onActivated: panel.connection.join()
        }
    ]
}
