import QtQuick
import QtQuick.Layouts
import Clash.Ladder
import Kit

// The end of a run, won or lost.
Dialog {
    id: dialog

    required property LadderController game
    // Copied when the dialog opens, because the next run begins while it is still fading out.
    property var ending: ({
        won: false,
        battle: 1,
        score: 0,
        place: 0,
        enemyId: "hero",
        enemyName: "",
        level: 0,
        nextTwist: "",
        daily: false
    })
    readonly property bool unlocksNextLadder: ending.won && ending.nextTwist !== ""

    objectName: "endDialog"
    title: ending.won ? qsTr("Crown claimed!") : qsTr("Run ended")
    preferredWidth: 420
    showsResult: true
    firstFocus: again
    announcement: Theme.sentences([title, story.text, qsTr("Final score: %1.").arg(Theme.figure(ending.score))])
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
            nextTwist: game.nextTwist,
            daily: game.day !== ""
        };
    }
    onOpened: {
        if (ending.won)
            sparks.play(Qt.point(emblem.width / 2, emblem.height / 2), Theme.gold);
    }

    Item {
        id: emblem

        Layout.fillWidth: true
        visible: !(dialog.low && dialog.unlocksNextLadder)
        implicitHeight: dialog.low ? 64 : 150

        Glow {
            anchors.centerIn: parent
            width: parent.height * 1.7
            height: parent.height * 1.15
            color: dialog.ending.won ? Theme.gold : LadderSkin.defeatGlow
        }
        SvgImage {
            anchors.centerIn: parent
            visible: dialog.ending.won
            width: parent.height * 1.3
            source: "art/rays.svg"

            NumberAnimation on rotation {
                running: dialog.visible && dialog.ending.won && Motion.running
                from: 0
                to: 30
                duration: 2000
                loops: Animation.Infinite
            }
        }
        Emoji {
            anchors.centerIn: parent
            visible: dialog.ending.won
            text: "👑"
            size: parent.height * 0.66
        }
        SvgImage {
            anchors.centerIn: parent
            visible: !dialog.ending.won
            width: parent.height
            source: `art/${dialog.ending.enemyId}.svg`
        }
        Burst {
            id: sparks

            reach: 150
        }
    }

    Paragraph {
        id: story

        text: dialog.ending.won
            ? qsTr("%1 has fallen, and the ladder is yours.", "%1 is an enemy").arg(dialog.ending.enemyName)
            : qsTr("You reached battle %1, where %2 ended your climb.", "%2 is an enemy")
                .arg(Theme.figure(dialog.ending.battle))
                .arg(dialog.ending.enemyName)
        horizontalAlignment: Text.AlignHCenter
    }
    Heading {
        Layout.alignment: Qt.AlignHCenter
        text: qsTr("Final score: %1").arg(Theme.figure(dialog.ending.score))
        size: 24
    }
    Pill {
        Layout.alignment: Qt.AlignHCenter
        visible: dialog.ending.place > 0
        emoji: "🏆"
        text: dialog.ending.place === 1
            ? qsTr("Your best run yet")
            : qsTr("Number %1 on your leaderboard").arg(Theme.figure(dialog.ending.place))
        tint: Theme.gold
    }

    Paragraph {
        visible: dialog.unlocksNextLadder
        //: %2 names and describes an extra rule, and ends with its own full stop.
        text: qsTr("Ladder %1 is open. Its twist is %2")
            .arg(Theme.figure(dialog.ending.level + 1))
            .arg(dialog.ending.nextTwist)
        size: Theme.smallText + 1
        horizontalAlignment: Text.AlignHCenter
    }

    actions: [
        Button {
            id: again

            Layout.fillWidth: true
            text: dialog.ending.won ? qsTr("Play again") : qsTr("Try again")
            primary: true
            onActivated: dialog.ending.daily ? dialog.game.playDaily(dialog.game.today()) : dialog.game.run.restart()
        },
        Button {
            Layout.fillWidth: true
            visible: dialog.unlocksNextLadder
            text: qsTr("Climb Ladder %1").arg(Theme.figure(dialog.ending.level + 1))
            onActivated: dialog.game.climb(dialog.ending.level + 1)
        }
    ]
}
