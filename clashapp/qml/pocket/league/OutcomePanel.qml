pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Clash.Pocket
import Kit
import ".."
import "../../career" as Career

// The end of a battle: a badge, the title, or the end of the run.
BattleResult {
    id: outcome

    required property LeagueController game
    required property bool large
    readonly property bool lost: game.screen === "lost"
    readonly property bool crowned: game.screen === "won"
    readonly property LeagueScene scene: game.scene
    readonly property bool over: lost || crowned

    signal hallRequested

    won: scene.isWild ? scene.isWonOver : !lost
    first: onward
    padding: large ? 14 : 8
    spacing: large ? 8 : 4

    component Words: Paragraph {
        size: outcome.large ? Theme.bodyText + 1 : Theme.smallText
        horizontalAlignment: badge.visible ? Text.AlignLeft : Text.AlignHCenter
    }

    RowLayout {
        spacing: 10

        SvgImage {
            id: badge

            Layout.preferredWidth: outcome.large ? 96 : 52
            Layout.preferredHeight: Layout.preferredWidth
            visible: !outcome.lost && !outcome.scene.isWild
            source: outcome.visible ? `art/badges/${outcome.scene.leaderId}.svg` : ""
            onVisibleChanged: shine.restart()

            Bump on scale { id: shine; from: 2.2 }
        }
        ColumnLayout {
            spacing: 1

            Words {
                text: outcome.scene.isWonOver ? qsTr("%1 is recruited!").arg(outcome.scene.leader)
                    : outcome.scene.isWild ? qsTr("%1 runs off.").arg(outcome.scene.leader)
                    : outcome.lost ? qsTr("%1 ends your run").arg(outcome.scene.leader)
                    : outcome.crowned ? qsTr("You are the Champion!")
                    : qsTr("%1’s badge is yours!").arg(outcome.scene.leader)
                size: outcome.large ? 30 : 19
                strong: true
                color: outcome.won ? Theme.gold : Theme.skin.text
            }
            Words { visible: badge.visible; text: qsTr("“%1”", "a trainer's words").arg(outcome.scene.farewell); font.italic: true }
            Words { visible: badge.visible && !outcome.over; text: outcome.scene.prize; color: Theme.skin.text }
        }
    }
    RoadMap {
        Layout.fillWidth: true
        implicitHeight: outcome.large ? 48 : 34
        road: outcome.scene.road
        badges: outcome.scene.badges
    }
    // The fallen creature, or the cheering squad, is seen for a moment before the summary covers it.
    Timer {
        interval: Theme.paced(1400)
        running: outcome.visible && outcome.over && !Backend.watching
        onTriggered: {
            if (DialogStack.count === 0)
                Navigation.summaryRequested(true);
        }
    }

    RowLayout {
        WideButton {
            id: onward

            text: outcome.lost ? qsTr("New Run") : outcome.crowned ? qsTr("Hall of Fame") : qsTr("Continue")
            primary: true
            onActivated: {
                if (outcome.lost)
                    outcome.game.newRun();
                else if (outcome.crowned)
                    outcome.hallRequested();
                else
                    outcome.game.moveOn();
            }
        }

        Career.SummaryButton { visible: outcome.over }
    }
}
