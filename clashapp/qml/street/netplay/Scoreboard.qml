pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Clash.Netplay
import Kit
import ".."

// Both names, the score of their set, and the emotes. For a moment, an emote takes the place of their record.
ColumnLayout {
    id: board

    required property Room connection
    readonly property Rivalry rivalry: connection.rivalry
    property bool compact
    readonly property list<string> names: [
        connection.name || qsTr("You", "marks the fighter that you chose"), rivalry.rivalName || qsTr("Rival")
    ]
    property string said

    component Side: Label {
        Layout.fillWidth: true
        Layout.preferredWidth: 1
        size: board.compact ? Theme.bodyText + 1 : 20
        strong: true
        elide: Text.ElideRight
    }

    spacing: 2

    Timer { id: fading; interval: 2600; onTriggered: board.said = "" }
    Connections {
        target: board.rivalry
        enabled: board.visible

        function onEmoted(mine: bool, choice: int): void {
            const [emoji, words] = board.rivalry.emotes[choice], name = Theme.isolated(board.names[mine ? 0 : 1]);
            const line = Theme.fill(qsTr("%1: %2", "a player, and what they say"), [name, words]);
            board.said = `${emoji} ${line}`;
            bump.restart();
            fading.restart();
            if (!mine) {
                Feedback.soundRequested("deal");
                Feedback.speechRequested(line);
            }
        }
    }
    RowLayout {
        spacing: board.compact ? 8 : 16

        Side { text: board.names[0]; horizontalAlignment: Text.AlignRight }
        Heading {
            objectName: "setScore"
            text: [board.rivalry.wins, board.rivalry.losses].map(Theme.figure).join(" – ")
            size: board.compact ? 24 : 32
            color: StreetSkin.selected
            Accessible.name: Theme.fill(qsTr("%1 won, %2 lost"), [board.rivalry.wins, board.rivalry.losses].map(Theme.figure))
        }
        Side { text: board.names[1] }
    }
    Caption {
        Layout.minimumHeight: 22
        text: board.said || board.rivalry.record
        size: board.said ? Theme.bodyText + 2 : Theme.smallText
        strong: board.said !== ""
        color: board.said ? Theme.gold : StreetSkin.muted
        verticalAlignment: Text.AlignVCenter

        Bump on scale { id: bump; from: 0.6 }
    }
    Row {
        Layout.alignment: Qt.AlignHCenter
        Layout.topMargin: 2
        visible: board.connection.phase === "met"
        spacing: 4

        Repeater {
            model: board.rivalry.emotes

            Button {
                id: button

                required property var modelData
                required property int index

                width: 48
                horizontalPadding: 0
                text: modelData[1]
                shownText: ""
                emoji: modelData[0]
                size: 19
                onActivated: board.rivalry.emote(index)

                Tip { text: button.text }
            }
        }
    }
}
