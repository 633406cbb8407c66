import QtQuick
import Clash.Pocket
import Kit

// The HUD of a solo battle or a challenge.
BattleHud {
    id: board

    required property PocketController game
    readonly property bool tight: width < 400 || sideways && width < 700

    signal newRunRequested

    player: game.player
    enemy: game.enemy
    busy: game.busy
    actionPanel: actions
    first: actions.first
    cardsY: tall ? pills.y + pills.height + 4 : wide ? 64 : 52
    sceneArea: {
        const top = tall ? you.y + you.height : wide ? 100 : 50;
        const bottom = tall ? actions.y - 108 : actions.y;
        return Qt.rect(sideways ? 120 : 0, top, width - (sideways ? 240 : 0), bottom - top);
    }
    log.lines: game.log
    log.room: logBottom - (you.y + you.height + 2)
    log.height: Math.max(log.implicitHeight, tall || log.lines.length < 5 ? 0 : actions.height)
    topBar.spacing: tight ? 2 : 6
    onSkipRequested: game.skip()

    buttons: BarButton {
        text: qsTr("New Run")
        onActivated: board.newRunRequested()
    }
    CachedLayer { sourceItem: board.topBar; z: 1 }

    BarButton {
        x: board.width - width - board.margin
        y: board.topBar.y
        text: qsTr("Challenge QR", "the QR code of your challenge")
        primary: true
        onActivated: board.game.share()
    }

    Grid {
        id: pills

        x: Math.round((board.width - width) / 2)
        y: board.wide ? 64 : board.sideways ? 3 : 51
        columns: board.tall && mode.width + round.width < board.width - 16 ? 2 : 1
        spacing: 4
        horizontalItemAlignment: Grid.AlignHCenter

        Pill {
            id: mode

            text: board.game.level
                ? qsTr("Champion Arena")
                : board.game.mode === "solo" ? qsTr("Solo Arena")
                : qsTr("Challenge · %1", "%1 is a trainer's name").arg(board.game.challenger)
            size: board.wide ? Theme.bodyText : Theme.smallText
            implicitHeight: board.wide ? 30 : 22
            maximumWidth: board.width - 8 - 2 * (
                board.wide ? board.you.x + board.you.width : board.sideways ? board.topBar.x + board.topBar.width : 2
            )
            emoji: board.game.level ? "👑" : ""
            term: board.game.level ? "champion" : ""
            tint: PocketSkin.you
            color: PocketSkin.panel
        }
        Pill {
            id: round

            text: qsTr("Round %1").arg(Theme.figure(board.game.round))
            size: mode.size
            implicitHeight: mode.implicitHeight
            tint: Theme.gold
            color: PocketSkin.panel
        }
    }

    Hints {
        x: board.wide ? actions.x : board.log.x - 4
        y: (board.wide ? actions.y : board.log.y) - 4
        width: board.wide ? actions.width : board.log.width + 8
        game: board.game
    }

    Actions {
        id: actions

        width: board.tall ? board.width - 2 * board.margin : Math.round(Math.max(350, board.width * 0.55))
        visible: board.game.winner === ""
        titled: !board.sideways && board.height >= 400
        team: board.game.player
        renderer: board.renderer
        ready: !board.game.busy && !board.game.winner
    }
    CachedLayer { sourceItem: actions }

    ResultPanel {
        anchors.fill: actions
        visible: board.game.winner !== ""
        game: board.game
    }
}
