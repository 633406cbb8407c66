import QtQuick
import QtQuick.Layouts
import Clash.Ladder
import Kit
import "../career" as Career

// The end of a run, won or lost.
Dialog {
    id: dialog

    required property LadderController game
    // Copied when the dialog opens, because the next run begins while it is still fading out.
    property var ending: ({won: false, battle: 1, score: 0, place: 0, enemyId: "hero", enemyName: "", level: 0, nextTwist: ""})
    readonly property bool unlocksNextLadder: ending.won && ending.nextTwist !== ""
    readonly property bool won: ending.won
    readonly property string story: won
        ? qsTr("%1 has fallen, and the ladder is yours.", "%1 is an enemy").arg(ending.enemyName)
        : qsTr("You reached battle %1, where %2 ended your climb.", "%2 is an enemy")
            .arg(Theme.figure(ending.battle))
            .arg(ending.enemyName)

    objectName: "endDialog"
    title: won ? qsTr("Crown claimed!") : qsTr("Run ended")
    preferredWidth: 420
    showsResult: true
    firstFocus: again
    announcement: Theme.sentences([title, story, qsTr("Final score: %1.").arg(Theme.figure(ending.score))])
    onAboutToShow: {
        const run = game.run;
        ending = {
            won: run.phase === "won",
            battle: run.battle,
            score: run.score,
            place: game.place,
            enemyId: run.enemyId,
            enemyName: run.enemyName,
            level: game.level,
            nextTwist: game.nextTwist
        };
    }

    Career.EndEmblem {
        visible: !(dialog.low && dialog.unlocksNextLadder)
        implicitHeight: dialog.low ? 64 : 150
        owner: dialog
        won: dialog.won
        defeatGlow: LadderSkin.defeatGlow
        raysWidth: height * 1.3

        Emoji {
            anchors.centerIn: parent
            visible: dialog.won
            text: "👑"
            size: parent.height * 0.66
        }
        SvgImage {
            anchors.centerIn: parent
            visible: !dialog.won
            width: parent.height
            source: `art/${dialog.ending.enemyId}.svg`
        }
    }

    Caption { text: dialog.story }
    Heading { Layout.alignment: Qt.AlignHCenter; text: qsTr("Final score: %1").arg(Theme.figure(dialog.ending.score)); size: 24 }
    Pill {
        Layout.alignment: Qt.AlignHCenter
        visible: dialog.ending.place > 0
        emoji: "🏆"
        text: dialog.ending.place === 1
            ? qsTr("Your best run yet")
            : qsTr("Number %1 on your leaderboard").arg(Theme.figure(dialog.ending.place))
        tint: Theme.gold
    }

    Caption {
        visible: dialog.unlocksNextLadder
        //: %2 names and describes an extra rule, and ends with its own full stop.
        text: qsTr("Ladder %1 is open. Its twist is %2")
            .arg(Theme.figure(dialog.ending.level + 1))
            .arg(dialog.ending.nextTwist)
        size: Theme.smallText + 1
    }

    WideButton {
        visible: dialog.unlocksNextLadder
        text: qsTr("Climb Ladder %1").arg(Theme.figure(dialog.ending.level + 1))
        onActivated: dialog.game.climb(dialog.ending.level + 1)
    }

    actions: [
        WideButton {
            id: again

            text: dialog.won ? qsTr("Play again") : qsTr("Try again")
            primary: true
            onActivated: dialog.game.playAgain()
        },
        Career.SummaryButton {}
    ]
}
