pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Clash.Training
import Kit
import ".."
import "../tournament"

TournamentPage {
    id: view

    readonly property TrainingFlow flow: game.flow as TrainingFlow

    timed: false
    namesMoves: !notes.terse
    leavingLoses: ""
    // Keeps the callouts clear of the input history.
    takenLeft: room.x + 116
    takenTop: notes.visible && !notes.terse ? overlay.y + notes.y + notes.height + 6 : 0

    overFighters: Repeater {
        model: view.game.selecting ? null : view.flow.readout.boxes

        Rectangle {
            required property bool hits
            required property real start
            required property real end
            required property int low
            required property int high

            objectName: hits ? "hitBox" : "hurtBox"
            x: view.fightStage.xAt(start)
            y: view.fightStage.floor - high * view.fightStage.unit
            width: view.fightStage.xAt(end) - x
            height: (high - low) * view.fightStage.unit
            // Red and green alone would look alike to many players.
            color: Qt.alpha(border.color, hits ? 0.65 : 0)
            border.color: hits ? StreetSkin.hitBox : StreetSkin.hurtBox
            border.width: 2
        }
    }

    Connections {
        target: view.flow

        function onToolsRequested(): void {
            tools.open();
        }
    }
    LazyDialog {
        id: tools

        ToolsDialog { game: view.game; onMoveListRequested: view.moveList.open() }
    }

    CharacterSelect {
        game: view.game
        room: view.room
        mode: "training"
        prompt: qsTr("Choose your fighter, and try every move on a dummy.")
        startText: qsTr("Start Training")

        GridLayout {
            Layout.alignment: Qt.AlignHCenter
            columns: view.narrow ? 1 : 2

            WideButton { text: qsTr("Start the lessons"); emoji: "🎓"; onActivated: view.flow.teach("") }
            WideButton { text: qsTr("Combo trials"); emoji: "🔗"; onActivated: view.flow.attempt("") }
        }
    }
    Item {
        id: overlay

        x: view.room.x
        y: view.room.y
        width: view.room.width
        visible: view.fighting

        Button {
            id: toolsButton

            x: view.narrow ? (overlay.width - width - Theme.touchSize) / 2 : overlay.width - width - 4
            y: 2
            rightPadding: key.visible ? key.width + 20 : 16
            focusPolicy: Qt.NoFocus
            text: qsTr("Tools")
            emoji: "🥋"
            onActivated: tools.open()

            KeyCap { id: key; anchors.verticalCenter: parent.verticalCenter; x: toolsButton.width - width - 12; action: "tools" }
        }
        InputHistory {
            x: 4
            y: view.narrow ? Math.max(56, notes.y + notes.height + 6) : 2
            shown: view.low || view.narrow ? 4 : 8
            readout: view.flow.readout
        }
        Notes {
            id: notes

            x: Math.round((overlay.width - width) / 2)
            y: view.narrow ? 52 : 0
            width: Math.min(460, overlay.width - (view.narrow ? 0 : 2 * toolsButton.width + 20))
            flow: view.flow
            low: view.low
        }
    }
}
