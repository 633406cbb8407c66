pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Clash.StreetArcade
import Kit
import ".."

// The road of six fights, and where the run stands on it.
MenuPanel {
    id: panel

    required property ArcadeController game
    readonly property Road road: game.road

    visible: game.selecting && road.standing !== ""
    title: qsTr("Fight %1 of %2").arg(Theme.figure(road.fight + 1)).arg(Theme.figure(road.stops.length))
    firstFocus: go

    ModeChoice { game: panel.game; value: "arcade" }
    GridLayout {
        columns: panel.roomy || panel.width < 560 ? 3 : 6
        columnSpacing: 6
        rowSpacing: 6
        uniformCellWidths: true

        Repeater {
            model: panel.road.stops

            RivalTile {
                required property int index
                required property var modelData

                Layout.fillWidth: true
                Layout.fillHeight: true
                Layout.preferredWidth: 1
                pictureHeight: panel.roomy ? 112 : 74
                rival: modelData[0]
                name: modelData[1]
                stage: modelData[2]
                place: modelData[3]
                twin: rival === panel.road.fighter
                beaten: index < panel.road.fight
                next: index === panel.road.fight
            }
        }
    }
    Paragraph {
        text: qsTr("Score %1 · %Ln continues left", "", panel.road.continues).arg(Theme.figure(panel.road.score))
        size: panel.roomy ? Theme.largeText : Theme.bodyText
        strong: true
        color: StreetSkin.selected
        horizontalAlignment: Text.AlignHCenter
    }
    LazyDialog {
        id: question

        ConfirmDialog {
            title: qsTr("Give up this run?")
            text: qsTr("Your record keeps its best score.")
            no: qsTr("Keep going")
            yes: qsTr("Give up")
            onAgreed: panel.game.giveUp()
        }
    }

    buttons: [
        MenuAction { text: qsTr("Give up"); onActivated: question.open() },
        MenuAction {
            id: go

            text: panel.road.standing === "down" ? qsTr("Continue", "after a lost fight") : qsTr("Fight!")
            primary: true
            onActivated: panel.game.start()
        }
    ]
}
