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
    readonly property bool over: lost || crowned

    signal hallRequested

    won: !lost
    first: onward
    padding: large ? 14 : 8
    spacing: large ? 8 : 4

    Heading {
        Layout.fillWidth: true
        text: outcome.lost ? qsTr("%1 ends your run").arg(outcome.game.scene.leader)
            : outcome.crowned ? qsTr("You are the Champion!")
            : qsTr("%1’s badge is yours!").arg(outcome.game.scene.leader)
        size: outcome.large ? 32 : 20
        color: outcome.lost ? Theme.skin.text : Theme.gold
        wrapMode: Text.Wrap
        horizontalAlignment: Text.AlignHCenter
    }
    RoadMap {
        Layout.fillWidth: true
        implicitHeight: outcome.large ? 60 : 42
        road: outcome.game.scene.road
        badges: outcome.game.scene.badges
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
