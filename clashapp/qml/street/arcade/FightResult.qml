pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Clash.StreetArcade
import Kit
import ".."
import "../../career" as Career

// The end of one fight: its points, the offer of a continue, or the end of the run.
ResultPanel {
    id: result

    required property RunSummary run
    readonly property bool over: run.standing === "cleared" || run.standing === "lost"

    firstFocus: over ? summary : onward
    outcome: !game.winner ? "" : ({
        cleared: qsTr("Champion!"),
        lost: qsTr("Game Over"),
        down: qsTr("Continue?")
    })[run.standing] ?? verdict

    Rays {
        parent: result
        x: result.width / 2
        y: 40
        z: -1
        visible: result.run.standing === "cleared"
        reach: 420
        tint: Theme.gold
    }
    GridLayout {
        columns: result.room.height < 300 ? 2 : 1
        columnSpacing: 16
        rowSpacing: 2

        Repeater {
            model: result.run.bonuses

            RowLayout {
                id: bonus

                required property var modelData

                Paragraph { text: bonus.modelData[0] }
                Label { text: `+${Theme.figure(bonus.modelData[1])}`; strong: true }
            }
        }
    }
    Counter {
        Layout.alignment: Qt.AlignHCenter
        visible: !Backend.watching
        value: result.run.score
        format: result.over && result.run.isRecord ? qsTr("Score %1, a record!") : qsTr("Score %1")
        size: 20
        color: StreetSkin.selected
    }
    Caption {
        visible: result.run.standing === "down"
        text: !result.run.score ? qsTr("%Ln continues left.", "", result.run.continues)
            : qsTr("%Ln continues left. This one costs %1 points.", "", result.run.continues)
            .arg(Theme.figure(result.run.continueCost))
    }
    RowLayout {
        visible: !Backend.watching

        Button {
            id: onward

            Layout.fillWidth: true
            text: result.over ? qsTr("Character Select")
                : result.run.standing === "down" ? qsTr("Continue", "after a lost fight")
                : result.game.winner === "draw" ? qsTr("Rematch") : qsTr("Next fight")
            primary: !result.over
            dimmed: false
            onActivated: result.game.rematch()
        }
        Button {
            Layout.fillWidth: true
            visible: result.run.standing === "down"
            text: qsTr("Not now", "leaves the offer of a continue open")
            dimmed: false
            onActivated: result.game.select()
        }

        Career.SummaryButton { id: summary; visible: result.over; primary: true }
    }
}
