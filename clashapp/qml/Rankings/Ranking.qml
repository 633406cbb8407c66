import QtQuick
import QtQuick.Layouts
import Clash.Arcade
import Kit

// One board of the player's server, or the form for joining one.
ColumnLayout {
    id: ranking

    required property Online online
    required property string board
    property bool editing
    readonly property bool joined: online.server !== ""

    function load(): void {
        editing = false;
        online.watch(board);
    }

    spacing: Theme.gap

    Paragraph {
        objectName: "onlineStatus"
        visible: ranking.joined
        text: ({
            loading: "Loading…",
            ready: `Global, on ${ranking.online.server}`,
            empty: "Nobody is on this board yet.",
            offline: "Offline. Your results are kept, and sent later."
        })[ranking.online.status]
    }
    Paragraph {
        visible: text !== ""
        text: ranking.online.problem
        color: "#ffb0a0"
        Accessible.role: Accessible.AlertMessage
    }
    Repeater {
        model: ranking.joined ? ranking.online.ranks : null

        RankLine {}
    }

    ColumnLayout {
        visible: ranking.editing

        Paragraph { text: "The server gets your name, your equipped items and your Daily Ladder runs." }
        Field {
            id: address

            objectName: "serverAddress"
            Layout.fillWidth: true
            text: ranking.online.server
            placeholderText: "Server address"
            inputMethodHints: Qt.ImhUrlCharactersOnly
            Accessible.name: placeholderText
            onAccepted: name.forceActiveFocus()
        }
        Field {
            id: name

            objectName: "displayName"
            Layout.fillWidth: true
            text: ranking.online.name
            placeholderText: "Your name"
            Accessible.name: placeholderText
            onAccepted: join.activate()
        }
        Button {
            id: join

            Layout.fillWidth: true
            text: "Join"
            primary: true
            onActivated: {
                if (ranking.online.join(address.text, name.text))
                    ranking.load();
            }
        }
        Button {
            Layout.fillWidth: true
            visible: ranking.joined
            text: "Delete my entries and leave"
            onActivated: {
                ranking.editing = false;
                ranking.online.leave();
            }
        }
    }
    RowLayout {
        visible: !ranking.editing

        Button { Layout.fillWidth: true; visible: ranking.joined; text: "Refresh"; onActivated: ranking.load() }
        Button {
            Layout.fillWidth: true
            text: ranking.joined ? "Server and name" : "Join a server"
            onActivated: {
                ranking.editing = true;
                address.forceActiveFocus();
            }
        }
    }
}
