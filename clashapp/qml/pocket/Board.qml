import QtQuick
import Clash.Pocket
import Kit

// Places the battle's HUD in one of three layouts: wide, low (a phone on its side), or tall.
Item {
    id: board

    required property PocketController game
    required property PortraitRenderer renderer

    readonly property alias firstAction: actions.first
    readonly property bool wide: width >= 980 && height >= 600 && width > height
    readonly property bool low: !wide && width > height
    readonly property bool tall: !wide && !low
    readonly property real margin: wide ? Math.max(14, Math.round((width - 1252) / 2)) : 6
    readonly property real cardWidth: wide ? 330 : low ? 170 : Math.min(330, Math.floor((width - 3 * margin) / 2))
    readonly property bool tight: width < 400 || low && width < 700
    // The area that the panels leave free for the creatures.
    readonly property rect sceneArea: {
        const top = tall ? you.y + you.height : wide ? 100 : 50;
        const bottom = tall ? actions.y - 108 : actions.y;
        return Qt.rect(low ? 120 : 0, top, width - (low ? 240 : 0), bottom - top);
    }

    signal newRunRequested

    Row {
        id: leftButtons

        x: board.margin
        y: board.wide ? 12 : 4
        spacing: board.tight ? 2 : 6

        ExitButton {}
        MenuButton {}
        MusicButton {}
        Button {
            text: qsTr("New Run")
            size: Theme.bodyText
            horizontalPadding: board.tight ? 9 : 16
            onActivated: board.newRunRequested()
        }
    }
    CachedLayer { sourceItem: leftButtons }

    Button {
        x: board.width - width - board.margin
        y: leftButtons.y
        text: qsTr("Challenge QR", "the QR code of your challenge")
        size: Theme.bodyText
        horizontalPadding: board.tight ? 9 : 16
        primary: true
        onActivated: board.game.share()
    }

    Grid {
        id: pills

        x: Math.round((board.width - width) / 2)
        y: board.wide ? 64 : board.low ? 3 : 51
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
                board.wide ? you.x + you.width : board.low ? leftButtons.x + leftButtons.width : 2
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

    StatusCard {
        id: you

        x: board.margin
        y: board.tall ? pills.y + pills.height + 4 : board.wide ? 64 : 52
        width: board.cardWidth
        team: board.game.player
        renderer: board.renderer
        accent: PocketSkin.you
    }
    CachedLayer { sourceItem: you }

    StatusCard {
        id: foe

        x: board.width - width - board.margin
        y: you.y
        width: board.cardWidth
        team: board.game.enemy
        renderer: board.renderer
        accent: Theme.gold
    }
    CachedLayer { sourceItem: foe }

    Hints {
        x: board.wide ? actions.x : log.x - 4
        y: (board.wide ? actions.y : log.y) - 4
        width: board.wide ? actions.width : log.width + 8
        game: board.game
    }

    BattleLog {
        id: log

        x: board.margin
        y: (board.tall ? actions.y - 4 : actions.y + actions.height) - height
        width: board.tall ? actions.width : actions.x - x - (board.wide ? 10 : 4)
        height: Math.max(implicitHeight, board.tall || lines.length < 5 ? 0 : actions.height)
        room: (board.tall ? actions.y - 4 : actions.y + actions.height) - (you.y + you.height + 2)
        lines: board.game.log
        compact: !board.wide
        Component.onCompleted: Tips.messageLine = log
    }
    CachedLayer { sourceItem: log }

    Actions {
        id: actions

        x: board.width - width - board.margin
        y: board.height - height - (board.wide ? 12 : 5)
        width: board.tall ? board.width - 2 * board.margin : Math.round(Math.max(350, board.width * 0.55))
        visible: board.game.winner === ""
        titled: !board.low && board.height >= 400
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

    SkipArea {
        y: you.y
        width: board.width
        height: board.height - y
        visible: board.game.busy
        onActivated: board.game.skip()
    }
}
