pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Clash.Netplay
import Kit
import ".."

// Both names, the score of their set, and the emotes. An emote shows in the place of its sender's name.
ColumnLayout {
    id: board

    required property Room connection
    readonly property Rivalry rivalry: connection.rivalry
    property bool compact

    component Side: Label {
        id: side

        required property bool mine
        required property string name
        property var emote: null

        Layout.fillWidth: true
        Layout.preferredWidth: 1
        Layout.preferredHeight: 30
        text: emote ? emote.join(" ") : name
        size: board.compact ? Theme.bodyText + 1 : 20
        strong: true
        elide: Text.ElideRight
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: Theme.smallText
        color: emote ? Theme.gold : StreetSkin.text
        horizontalAlignment: mine ? Text.AlignRight : Text.AlignLeft
        verticalAlignment: Text.AlignVCenter
        transformOrigin: mine ? Item.Right : Item.Left

        Bump on scale { id: bump; from: 0.5 }
        Timer { id: fading; interval: 2600; onTriggered: side.emote = null }
        Connections {
            target: board.rivalry
            enabled: board.visible

            function onEmoted(mine: bool, choice: int): void {
                if (mine !== side.mine)
                    return;
                side.emote = board.rivalry.emotes[choice];
                bump.restart();
                fading.restart();
                if (!mine) {
                    Feedback.soundRequested("deal");
                    Feedback.speechRequested(Theme.fill(qsTr("%1: %2", "a player, and what they say"), [side.name, side.emote[1]]));
                }
            }
        }
    }

    spacing: 2

    RowLayout {
        spacing: board.compact ? 8 : 16

        Side { mine: true; name: board.connection.name || qsTr("You", "marks the fighter that you chose") }
        Heading {
            objectName: "setScore"
            text: [board.rivalry.wins, board.rivalry.losses].map(Theme.figure).join(" – ")
            size: board.compact ? 24 : 32
            color: StreetSkin.selected
            Accessible.name: Theme.fill(qsTr("%1 won, %2 lost"), [board.rivalry.wins, board.rivalry.losses].map(Theme.figure))
        }
        Side { mine: false; name: board.rivalry.rivalName || qsTr("Rival") }
    }
    Caption { visible: text !== ""; text: board.rivalry.record; size: Theme.smallText }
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
