pragma ComponentBehavior: Bound

import QtQuick
import Clash.Ladder
import Kit

Page {
    id: view

    required property LadderController game
    readonly property string phase: game.run.phase

    function showDialog(): void {
        if (phase === "won" || phase === "lost")
            giveUp.close();
        upgradeDialog.show(phase === "upgrade");
        endDialog.show(phase === "won" || phase === "lost");
    }

    skin: LadderSkin
    navigator.first: () => layout.cards.cardAt(0) ?? layout.reopen
    onPhaseChanged: showDialog()

    AnimationClock { id: idleClock }

    Table {
        y: -layout.contentY * Viewport.zoom
        width: parent.width
        height: parent.height
        sky: LadderSkin.backdrop
        time: idleClock.time
        // The table's middle is under the enemy's feet, in every layout.
        centre: Qt.point(
            (layout.enemy.x + layout.enemy.width / 2) * Viewport.zoom,
            (layout.enemy.y + layout.enemy.height * 0.9) * Viewport.zoom
        )
        focalLength: Math.max(layout.enemy.width * 3.5, layout.low ? 520 : 0) * Viewport.zoom
    }

    Hud {
        id: hud

        Board {
            id: layout

            anchors.fill: parent
            game: view.game
            time: idleClock.time
            sizeClass: hud
            transform: Shake { id: screenShake }
            onReopenRequested: view.showDialog()
            onNewRunRequested: giveUp.startOver(() => view.game.run.restart())
            onDailyRequested: daily.open()
            onLaddersRequested: ladders.open()
        }
        Effects {
            anchors.fill: parent
            run: view.game.run
            board: layout
            clock: idleClock
            shake: screenShake
        }
    }

    GiveUpQuestion { id: giveUp; runs: view.game.savedRuns; yes: qsTr("New Run") }

    DialogLoader { id: upgradeDialog; file: "UpgradeDialog.qml"; inputs: () => ({game: view.game}) }
    LazyDialog {
        id: ladders

        LaddersDialog { game: view.game; onChosen: level => giveUp.startOver(() => view.game.climb(level)) }
    }
    DialogLoader { id: daily; file: "TodayDialog.qml"; inputs: () => ({board: view.game.periodBoard, online: view.game.periodBoard.online}) }
    DialogLoader { id: endDialog; file: "EndDialog.qml"; inputs: () => ({game: view.game}) }
}
