pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Clash.Fight
import Clash.StreetArcade
import Kit
import ".."

// A run's six fights, and how far it has come.
MenuPanel {
    id: panel

    required property FightController game
    readonly property ArcadeFlow flow: game.flow as ArcadeFlow
    readonly property RunSummary run: flow.summary

    visible: game.selecting && run.standing !== ""
    title: qsTr("Fight %1 of %2").arg(Theme.figure(run.fight + 1)).arg(Theme.figure(run.fights.length))
    firstFocus: go

    ModeChoice { game: panel.game; value: "arcade" }
    GridLayout {
        columns: panel.roomy || panel.width < 560 ? 3 : 6
        columnSpacing: 6
        rowSpacing: 6
        uniformCellWidths: true

        Repeater {
            model: panel.run.fights

            RivalTile {
                required property int index
                required property var modelData

                Layout.fillWidth: true
                Layout.fillHeight: true
                Layout.preferredWidth: 1
                pictureHeight: panel.roomy ? 98 : 74
                rival: modelData[0]
                name: modelData[1]
                stage: modelData[2]
                place: modelData[3]
                twin: rival === panel.run.fighter
                beaten: index < panel.run.fight
                next: index === panel.run.fight
            }
        }
    }
    Caption { objectName: "taunt"; text: panel.run.taunt; size: panel.roomy ? Theme.largeText : Theme.bodyText; font.italic: true; color: StreetSkin.text }
    Caption {
        text: [
            panel.game.lobby.levels[panel.run.level][1],
            qsTr("Score %1 · %Ln continues left", "", panel.run.continues).arg(Theme.figure(panel.run.score))
        ].join(" · ")
        size: panel.roomy ? Theme.largeText : Theme.bodyText
        strong: true
        color: StreetSkin.selected
    }
    GiveUp { id: question; text: qsTr("Your record keeps its best score."); onAgreed: panel.flow.giveUp() }

    buttons: [
        MenuAction { text: qsTr("Give up"); onActivated: question.open() },
        MenuAction {
            id: go

            text: panel.run.standing === "down" ? qsTr("Continue", "after a lost fight") : qsTr("Fight!")
            primary: true
            onActivated: panel.game.start()
        }
    ]
}
