import QtQuick
import QtQuick.Layouts
import Clash.Pocket
import Kit

// The end of a battle. It lies over the actions, so that the winner stays in view.
Section {
    id: result

    required property PocketController game

    objectName: "result"
    color: Theme.skin.dialog
    border.color: game.winner === "player" ? Theme.gold : Theme.skin.edge
    border.width: 2
    padding: 10
    spacing: 4
    centred: true
    onVisibleChanged: {
        InputState.hotkeys.guardResult(visible);
        if (visible)
            rematch.forceActiveFocus();
    }

    Heading {
        Layout.alignment: Qt.AlignHCenter
        text: ({
            player: qsTr("Victory!"),
            enemy: qsTr("Defeat", "noun"),
            draw: qsTr("Draw", "nobody wins")
        })[result.game.winner] ?? ""
        size: result.height > 150 ? 38 : 24
        color: result.game.winner === "player" ? Theme.gold : Theme.skin.text
    }
    Paragraph {
        text: qsTr("The clash took %Ln rounds.", "", result.game.round)
        bottomPadding: result.height > 150 ? 10 : 2
        horizontalAlignment: Text.AlignHCenter
    }
    RowLayout {
        uniformCellSizes: true

        Button {
            id: rematch

            Layout.fillWidth: true
            text: qsTr("Rematch")
            primary: true
            onActivated: result.game.rematch()
        }
        Button { Layout.fillWidth: true; text: qsTr("New Run"); onActivated: result.game.newRun() }
    }
}
