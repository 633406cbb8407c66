import QtQuick
import QtQuick.Layouts
import Clash.Shell
import Kit

// One online leaderboard, and the form for joining or leaving its server.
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

    // The fields are filled once. A binding would wipe what is typed whenever a message came.
    function edit(): void {
        address.text = online.server;
        name.text = online.name;
        editing = true;
        address.forceActiveFocus();
    }

    spacing: Theme.gap

    Paragraph {
        objectName: "onlineStatus"
        visible: ranking.joined
        text: ({
            loading: qsTr("Loading…"),
            //: Says which leaderboard is shown. %1 is a server's address.
            ready: qsTr("Global, on %1").arg(ranking.online.server),
            empty: qsTr("Nobody is on this board yet."),
            unknown: qsTr("Your results are kept until a server answers."),
            limited: qsTr("The server asks for a pause. Your results are kept, and sent within a minute."),
            offline: qsTr("Offline. Your results are kept, and sent later.")
        })[ranking.online.status]
    }
    Paragraph {
        visible: text !== ""
        text: ranking.online.problem
        color: Theme.errorText
        Accessible.role: Accessible.AlertMessage
    }
    Repeater {
        model: ranking.joined ? ranking.online.ranks : null

        RankLine {}
    }

    ColumnLayout {
        visible: ranking.editing

        Paragraph {
            text: qsTr("The server gets your name, your equipped items, and your Daily Ladder and weekly Tower runs.")
        }
        Field {
            id: address

            objectName: "serverAddress"
            Layout.fillWidth: true
            placeholderText: qsTr("Server address")
            inputMethodHints: Qt.ImhUrlCharactersOnly
            Accessible.name: placeholderText
            onAccepted: name.forceActiveFocus()
        }
        NameField {
            id: name

            objectName: "displayName"
            Layout.fillWidth: true
            placeholderText: qsTr("Your name")
            Accessible.name: placeholderText
            onAccepted: join.activate()
        }
        Button {
            id: join

            Layout.fillWidth: true
            text: qsTr("Join", "a leaderboard server")
            primary: true
            onActivated: {
                if (ranking.online.join(address.entered(), name.playerName()))
                    ranking.load();
            }
        }
        Button {
            Layout.fillWidth: true
            visible: ranking.joined
            text: qsTr("Delete my entries and leave")
            onActivated: {
                ranking.editing = false;
                ranking.online.leave();
            }
        }
    }
    RowLayout {
        visible: !ranking.editing

        Button { Layout.fillWidth: true; visible: ranking.joined; text: qsTr("Refresh"); onActivated: ranking.load() }
        Button {
            Layout.fillWidth: true
            text: ranking.joined ? qsTr("Server and name") : qsTr("Join a server")
            onActivated: ranking.edit()
        }
    }
}
