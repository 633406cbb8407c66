pragma ComponentBehavior: Bound

import QtQuick
import Clash.Card
import Kit

// Places the HUD in one of three layouts: wide, sideways or tall.
ResponsiveItem {
    id: board

    required property CardController game
    required property Arena arena

    readonly property real margin: wide ? 14 : 6
    readonly property real panelWidth: wide ? 284 : sideways ? 176 : Math.min(260, (width - 3 * margin) / 2)
    readonly property real panelTop: wide ? margin : 54
    // The area that the panels leave free for the 3D scene.
    readonly property rect sceneArea: {
        const top = tall ? panelTop + 142 : wide ? 60 : 48;
        const side = tall ? 0 : sideways ? panelWidth : 170;
        return Qt.rect(side, top, width - 2 * side, hand.y - top - (sideways ? 0 : tall ? 22 : 34));
    }

    readonly property alias cards: hand

    signal ranksRequested
    signal newRunRequested
    signal offerRequested

    function spotInHand(chest: vector3d): point {
        return hand.mapFromItem(arena, arena.project(chest));
    }

    Rectangle {
        y: hand.y + hand.height / 2
        width: board.width
        height: board.height - y
        visible: board.tall
        gradient: Gradient {
            GradientStop { position: 0; color: Qt.alpha(CardSkin.backdrop, 0) }
            GradientStop { position: 0.4; color: Qt.alpha(CardSkin.backdrop, 0.92) }
        }
    }

    Row {
        id: exitAndMenu

        x: board.wide ? you.x + you.width + Theme.gap : board.margin
        y: board.wide ? board.margin : 5
        spacing: board.wide ? 6 : 2

        ExitButton {}
        MenuButton {}
    }

    PlayerPanel {
        id: you

        x: board.margin
        y: board.panelTop
        width: board.panelWidth
        run: board.game.run
        hud: board.game.hud
        accent: CardSkin.you
        compact: !board.wide
    }
    CachedLayer { sourceItem: you }

    EnemyPanel {
        id: foe

        x: board.width - width - board.margin
        y: board.wide ? shortcuts.y + shortcuts.height + 4 : board.panelTop
        width: board.panelWidth
        run: board.game.run
        hud: board.game.hud
        compact: !board.wide
    }
    CachedLayer { sourceItem: foe }

    Intent {
        id: intent

        x: board.tall ? board.margin : board.wide ? foe.x - width - Theme.gap : board.width - width - board.margin
        y: board.wide ? board.margin : Math.max(foe.y + foe.height, board.tall ? you.y + you.height : 0) + 3
        width: board.tall ? board.width - 2 * board.margin
            : board.wide ? Math.min(310, foe.x - exitAndMenu.x - exitAndMenu.width - 2 * Theme.gap)
            : Math.min(foe.width, board.width - hand.x - hand.width - 2 * board.margin)
        visible: board.game.run.phase === "player"
        run: board.game.run
        hud: board.game.hud
        compact: !board.wide
    }
    CachedLayer { sourceItem: intent }

    Boons {
        x: board.tall ? endTurn.x - 62 : board.margin
        y: board.tall ? endTurn.y + 3 : you.y + you.height + (board.wide ? 10 : 4)
        width: board.wide ? you.width : 60
        hud: board.game.hud
        compact: !board.wide
        onOfferRequested: board.offerRequested()
    }

    Row {
        id: shortcuts

        readonly property bool tight: board.width < 400
        readonly property real mostTextGrowth: 1.1

        x: board.width - width - board.margin
        y: board.wide ? board.margin : 5
        visible: !board.sideways
        spacing: 4

        Button {
            width: board.wide ? foe.width - ranks.width - 4 : implicitWidth
            text: qsTr("Cards & Upgrades")
            size: shortcuts.tight ? Theme.smallText : Theme.bodyText
            horizontalPadding: shortcuts.tight ? 7 : 12
            radius: 14
            onActivated: board.game.menu.open("shop")
        }
        Button {
            id: ranks

            text: qsTr("Leaderboard")
            size: shortcuts.tight ? Theme.smallText : Theme.bodyText
            horizontalPadding: shortcuts.tight ? 7 : 12
            radius: 14
            onActivated: board.ranksRequested()

            Hotkey { action: "ranks"; onActivated: ranks.activate() }
        }
    }
    CachedLayer { sourceItem: shortcuts }

    MenuButtons {
        id: menuButtons

        x: board.tall ? (board.width - width) / 2 : board.width - width - board.margin
        y: board.wide
            ? Math.max(foe.y + foe.height + Theme.gap, endTurn.y - height - 40)
            : board.sideways ? 3 : board.height - height - 4
        width: board.wide ? 156 : Math.min(board.width - (board.sideways ? 108 : 2 * board.margin), 560)
        game: board.game
        upright: board.wide
        // The button at the top then has to do.
        showsRanks: !board.shallow && !board.tall
        onRanksRequested: board.ranksRequested()
        onNewRunRequested: board.newRunRequested()
    }
    CachedLayer { sourceItem: menuButtons }

    MessageLine {
        id: line

        x: hand.x + (hand.width - width) / 2
        y: hand.y - height - (board.wide ? 18 : 9)
        z: 1
        maximumWidth: board.sceneArea.width - 16
        horizontalPadding: 10
        verticalPadding: board.wide ? 6 : 3
        radius: Math.min(height / 2, 14)
        visible: words.text !== ""
        words.text: board.game.run.message
        words.size: board.wide ? Theme.bodyText : Theme.smallText
    }

    Hand {
        id: hand

        x: (board.width - width) / 2
        y: (board.tall ? endTurn.y - 2 : board.height - (board.wide ? 4 : 0)) - height
        width: Math.min(board.width - (board.sideways ? 296 : 16), 470)
        height: board.wide
            ? 200
            : Math.min(190, Math.max(board.sideways ? 140 : 150, board.height * (board.sideways ? 0.34 : 0.22)))
        usualCount: 3
        minimumCardWidth: 124
        costEmoji: "⚡"
        deck: board.game.deck
        energy: board.game.run.energy
        tints: CardSkin.elements
        rarities: CardSkin.rarities
        enemySpot: () => board.spotInHand(board.arena.enemyChest)
        playerSpot: () => board.spotInHand(board.arena.playerChest)
    }

    Hints {
        x: board.sceneArea.x - (board.sideways ? 6 : 0)
        y: line.y - 4
        z: 2
        width: board.width - 2 * x
        game: board.game
    }

    EnergyOrb {
        x: board.wide ? hand.x - width - 40 : board.margin + 4
        y: board.wide ? hand.y + 70 : endTurn.y + (endTurn.height - height) / 2
        run: board.game.run
        deck: board.game.deck
        showsOrb: board.wide
        onPilesRequested: piles.open()
    }

    LazyDialog {
        id: piles

        PilesDialog { deck: board.game.deck; tints: CardSkin.elements }
    }

    Button {
        id: endTurn

        readonly property bool lost: board.game.run.phase === "lost"

        x: board.width - width - board.margin
        y: board.height - (board.tall ? menuButtons.height + 8 : board.margin) - height
        width: board.wide ? 200 : board.sideways ? 120 : Math.max(104, Math.min(164, board.width - 216))
        height: board.wide && !board.shallow ? 68 : 50
        radius: 18
        text: lost ? qsTr("New Run") : qsTr("End Turn")
        size: board.wide ? 22 : Theme.largeText
        primary: true
        onActivated: lost ? board.newRunRequested() : board.game.endTurn()

        Glow {
            z: -2
            anchors.centerIn: parent
            width: parent.width * 1.6
            height: parent.height * 2.4
            visible: board.game.hud.stuck
            color: Theme.gold
        }
        KeyCap { x: endTurn.width - width - 4; y: -10; action: InputState.padInUse ? "end_turn" : "" }
        Hotkey { action: "end_turn"; enabled: !endTurn.lost; onActivated: endTurn.activate() }
    }
}
