import QtQuick
import Clash.Ladder
import Kit

Page {
    id: view

    required property LadderController game
    readonly property string phase: game.run.phase

    function showDialog(): void {
        upgradeDialog.visible = phase === "upgrade";
        endDialog.visible = phase === "won" || phase === "lost";
    }

    skin: LadderSkin { id: ladderSkin }
    onPhaseChanged: showDialog()

    Clock { id: clock }

    Table {
        objectName: "stage"
        y: -board.contentY * Shell.zoom
        width: parent.width
        height: parent.height
        sky: ladderSkin.backdrop
        time: clock.time
        // The table's middle is under the enemy's feet, in every layout.
        centre: Qt.point((board.enemy.x + board.enemy.width / 2) * Shell.zoom, (board.enemy.y + board.enemy.height * 0.9) * Shell.zoom)
        focalLength: Math.max(board.enemy.width * 3.5, board.low ? 520 : 0) * Shell.zoom
    }

    Hud {
        Board {
            id: board

            anchors.fill: parent
            game: view.game
            skin: ladderSkin
            time: clock.time
            transform: Shake { id: jolt }
            onReopenRequested: view.showDialog()
        }
        Effects {
            anchors.fill: parent
            run: view.game.run
            board: board
            clock: clock
            shake: jolt
        }
    }

    UpgradeDialog {
        id: upgradeDialog

        game: view.game
        skin: ladderSkin
    }
    EndDialog {
        id: endDialog

        game: view.game
    }
}
