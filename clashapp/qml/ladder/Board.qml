import QtQuick
import QtQuick.Layouts
import Clash.Ladder
import Kit
import "rigs.mjs" as Rigs

// Places the HUD. A wide window has the lists on both sides. Otherwise they are below the hand, reached
// by scrolling. A low window puts the enemy beside the hand.
Scroller {
    id: board

    required property LadderController game
    required property real time
    required property ResponsiveItem sizeClass
    readonly property alias battle: battle
    readonly property alias enemy: enemy
    readonly property alias cards: hand
    readonly property alias reopen: reopen

    readonly property bool narrow: sizeClass.narrow
    readonly property bool low: sizeClass.low && sizeClass.sideways
    readonly property bool wide: sizeClass.wide
    readonly property real margin: narrow || low ? Theme.gap : 18
    readonly property real pageWidth: Math.min(width - 2 * margin, wide ? 1244 : 820)
    readonly property real pageX: (width - pageWidth) / 2
    readonly property real listWidth: 224
    // A strip of the first list shows under the hand where there is room, to invite a scroll.
    readonly property real firstScreen: Math.max(height - (!wide && height > 760 ? 40 : 0), low ? 350 : 560)
    readonly property string enemyId: game.run.enemyId
    readonly property bool waiting: ["upgrade", "won", "lost"].includes(game.run.phase)

    signal reopenRequested
    signal newRunRequested
    signal dailyRequested
    signal laddersRequested

    contentHeight: wide ? Math.max(height, lists.y + lists.height + margin) : scores.y + scores.height + margin

    // Scrolls back to the battle when an enemy arrives, as a run can be started from the lists below
    // it.
    Connections {
        target: board.game.run

        function onHappened(cue: string): void {
            if (cue === "enemyArrives") {
                board.scrollTo(0);
                hand.focusedIndex = 0;
            }
        }
    }

    Header {
        id: header

        onNewRunRequested: board.newRunRequested()
        x: board.pageX
        y: board.low ? 4 : Theme.gap
        width: board.pageWidth
        game: board.game
        narrow: board.narrow
        low: board.low
    }

    BattlePanel {
        id: battle

        x: Math.round((board.width - width) / 2)
        y: Math.round(header.y + header.height) + (board.low ? 4 : Theme.gap)
        width: Math.min(1000, board.pageWidth)
        run: board.game.run
        battleCount: board.game.battleCount
    }

    CachedLayer { sourceItem: battle; bleed: battle.compact ? 50 : 5 }

    Enemy {
        id: enemy

        readonly property real ceiling: battle.y + battle.height + (battle.compact && !board.low ? 40 : 4)
        readonly property real room: (board.low ? board.firstScreen - 10 : status.y - 2) - ceiling

        objectName: "enemy"
        x: (board.low ? board.pageX + 80 : board.width / 2) - width / 2
        y: ceiling + (room - height) * 0.4
        width: Math.max(40, Math.min(room * 0.92, board.low ? 160 : board.width * 0.72))
        figure: Rigs.figureOf(board.enemyId)
        defeated: board.game.run.enemyHp === 0
        shielded: board.game.run.enemyBlock > 0
        charging: board.game.charged
        time: board.time

        Pill {
            objectName: "enemyBlock"
            x: (board.low ? 0.62 : 0.86) * enemy.width
            y: enemy.height * 0.72
            visible: enemy.shielded
            emoji: "🛡️"
            text: Theme.figure(board.game.run.enemyBlock)
            description: qsTr("Enemy block %1", "points that absorb damage").arg(text)
            term: "enemy_block"
            size: Theme.largeText
            tint: Theme.block
            color: Theme.ink
        }
    }

    Twists {
        x: Math.max(board.margin, Math.round(enemy.x - width - (board.narrow ? 0 : 24)))
        y: battle.y + battle.height + (board.wide ? 14 : 6)
        twists: board.game.twists
        named: !board.low
        compact: !board.wide
    }

    // A narrow Header has no room for its own TowerButton.
    TowerButton {
        x: board.pageX + board.pageWidth - width
        y: battle.y + battle.height + 6
        visible: board.narrow && !board.low && !Backend.watching
    }

    StatusLine {
        id: status

        x: hand.x + (hand.width - width) / 2
        y: hand.y - height - (board.low ? 2 : board.narrow ? 10 : 18)
        maximumWidth: hand.width
        compact: board.narrow || board.low
        run: board.game.run
    }

    Hand {
        id: hand

        x: board.low ? board.pageX + 168 : (board.width - width) / 2
        y: board.firstScreen - height - (board.low ? 0 : 6)
        width: board.low ? board.pageWidth - 168 : Math.min(board.pageWidth - (board.wide ? 2 * board.listWidth : 4), 760)
        height: board.low
            ? Math.min(180, board.firstScreen - battle.y - battle.height - 58)
            : board.narrow ? (board.height > 700 ? 178 : 160) : 204
        deck: board.game.deck
        energy: board.game.run.energy
        inactive: board.game.run.phase !== "player"
        tints: LadderSkin.cards
        enemySpot: () => hand.middleOf(enemy)
        playerSpot: () => hand.middleOf(battle.you)
    }

    Hints {
        x: board.low ? hand.x : 0
        y: status.y - 4
        width: board.low ? hand.width : board.width
        visible: board.wide || !savedRuns.visible
        run: board.game.run
    }

    Button {
        id: reopen

        anchors.centerIn: hand
        visible: board.waiting
        text: board.game.run.phase === "upgrade" ? qsTr("Show upgrades") : qsTr("Show result")
        primary: true
        onActivated: board.reopenRequested()
    }

    Button {
        id: savedRuns

        x: board.wide ? header.x + header.buttonsX - width - Theme.padding : board.pageX
        y: board.wide
            ? header.y + (header.height - height) / 2
            : board.low ? board.firstScreen - height - 6 : status.y - height - 6
        // On a small screen this button hides once a run is under way. The menu has it too.
        visible: board.game.savedRuns.count > 0
            && (board.wide || !(board.game.savedRuns.atStake || board.game.periodBoard.played))
        text: qsTr("Saved runs")
        emoji: "💾"
        onActivated: Navigation.savedRunsRequested()
    }

    ColumnLayout {
        id: lists

        x: board.pageX
        y: board.wide ? battle.y + battle.height + 14 : board.firstScreen + 4
        width: board.wide ? board.listWidth : board.pageWidth
        spacing: 10

        PillSection {
            Layout.fillWidth: true
            title: qsTr("Deck", "of cards")
            rows: board.game.deck.contents
            tint: LadderSkin.you
            alwaysShowCount: true
            note: qsTr("Draw pile %1 · Discard pile %2")
                .arg(Theme.figure(board.game.deck.drawCount))
                .arg(Theme.figure(board.game.deck.discardCount))
        }
        PillSection {
            Layout.fillWidth: true
            title: qsTr("Upgrades")
            rows: board.game.upgrades
            tint: Theme.gold
            note: rows.count ? "" : qsTr("Win a battle to earn one.", "an upgrade")
        }
    }
    CachedLayer { sourceItem: lists }

    Leaderboard {
        id: scores

        x: board.pageX + board.pageWidth - width
        y: board.wide ? lists.y : lists.y + lists.height + lists.spacing
        width: lists.width
        scores: board.game.scores
        onDailyRequested: board.dailyRequested()
        onLaddersRequested: board.laddersRequested()
    }
    CachedLayer { sourceItem: scores }
}
