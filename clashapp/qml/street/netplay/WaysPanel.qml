pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Clash.Fight
import Clash.Netplay
import Kit
import ".."

// The ways into an online match. Each says who learns what, before anything is sent.
MenuPanel {
    id: panel

    required property FightController game
    required property Room connection
    readonly property bool inRow: width >= 600

    signal detailsRequested
    signal codeRequested

    function withName(action: var): void {
        name.commit();
        action();
    }

    component Way: Rectangle {
        id: way

        required property string title
        required property string emoji
        required property string about
        required property string disclosure
        default property alias buttons: buttons.data

        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.preferredWidth: 1
        implicitHeight: column.implicitHeight + 2 * column.x
        radius: 16
        color: Qt.alpha(Theme.highlight, 0.05)
        border.color: StreetSkin.edge
        Accessible.role: Accessible.Grouping
        Accessible.name: title
        Accessible.description: Theme.sentences([about, disclosure])

        ColumnLayout {
            id: column

            anchors.fill: parent
            anchors.margins: panel.roomy ? 14 : 8
            spacing: panel.roomy ? 8 : 4

            RowLayout {
                Emoji { text: way.emoji; size: panel.roomy ? 30 : 22 }
                ColumnLayout {
                    spacing: 0

                    Heading { text: way.title; size: panel.roomy ? 20 : 16 }
                    Paragraph { text: way.about; size: Theme.smallText + 1; color: StreetSkin.text }
                }
            }
            RowLayout { id: buttons; Layout.fillHeight: false }
            Paragraph { Layout.fillHeight: true; text: way.disclosure; size: Theme.smallText }
        }
    }

    title: "Street Clash"
    firstFocus: hostNearby

    ModeChoice { game: panel.game; value: "netplay" }
    ConnectionProblem { connection: panel.connection }
    GridLayout {
        columns: panel.inRow ? 2 : 1
        columnSpacing: 10

        Way {
            title: qsTr("Nearby")
            emoji: "📡"
            about: qsTr("You are both on the same Wi-Fi or network.")
            disclosure: qsTr("Devices on this network see that you are looking, and a host’s name.")

            WideButton {
                id: hostNearby

                text: qsTr("Host nearby")
                primary: true
                onActivated: panel.withName(() => panel.connection.host("nearby"))
            }
            WideButton { text: qsTr("Find", "a host nearby"); primary: true; onActivated: panel.withName(() => panel.connection.find()) }
        }
        Way {
            title: qsTr("Elsewhere")
            emoji: "🌍"
            about: qsTr("You send your friend a link.")
            disclosure: panel.connection.disclosure

            WideButton {
                text: qsTr("Invite a friend elsewhere")
                primary: true
                onActivated: panel.withName(() => panel.connection.host("elsewhere"))
            }
        }
    }
    GridLayout {
        columns: panel.inRow ? 2 : 1
        columnSpacing: 10

        NameRow { id: name; Layout.preferredWidth: 1; connection: panel.connection }
        WideButton { Layout.preferredWidth: 1; text: qsTr("Details"); emoji: "⚙️"; onActivated: panel.withName(() => panel.detailsRequested()) }
    }
    buttons: [
        MenuAction { text: qsTr("Paste link"); onActivated: panel.withName(() => panel.connection.paste()) },
        MenuAction { text: qsTr("Room code"); onActivated: panel.withName(() => panel.codeRequested()) }
    ]
}
