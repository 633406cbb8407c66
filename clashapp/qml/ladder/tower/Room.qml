pragma ComponentBehavior: Bound

import QtQuick
import Clash.Tower
import Kit
import ".." as Ladder
import "rigs.mjs" as Rigs

// Places a room: its figure, and either a fight's controls or its offers. A wide window has the player
// beside the hand, a narrow one above it, and a low one has the figure on the left.
ResponsiveItem {
    id: room

    required property TowerController game
    required property real time
    required property bool sideBySide
    // The bottom of the top bar and the relics.
    required property real ceiling
    readonly property alias figure: actor
    readonly property alias hero: hero
    readonly property alias foe: foe
    readonly property alias cards: hand
    readonly property alias offers: offers

    readonly property string phase: game.run.phase
    readonly property bool fighting: ["player", "enemy", "lost"].includes(phase)
    readonly property var hosts: ({rest: "rest", trader: "trader"})
    readonly property string occupant: fighting ? game.run.enemyId : hosts[phase] ?? "chest"
    readonly property real margin: wide ? 18 : Theme.gap
    // The part of the width that holds the cards.
    readonly property real tableWidth: sideBySide ? width * 0.66 - margin : Math.min(760, width - (wide ? 520 : 2 * margin))
    readonly property real tableX: sideBySide ? width - tableWidth - margin : (width - tableWidth) / 2
    // The player's panel and buttons flank the cards on a wide window, and otherwise form a strip above them.
    readonly property real flankWidth: tableX - 2 * margin
    readonly property real stripHeight: 48
    readonly property real turnControlsWidth: stripHeight + Theme.gap + endTurn.implicitWidth
    readonly property real stripY: sideBySide ? ceiling : hand.y - stripHeight - 10
    readonly property point feet: Qt.point(actor.x + actor.width / 2, actor.y + actor.height * 0.96)

    signal tradeRequested(removing: bool)

    onOccupantChanged: {
        if (!fighting)
            actor.arrive();
    }

    Ladder.Enemy {
        id: actor

        readonly property real roof: foe.y + foe.height + (room.sideBySide ? 30 : 2)
        readonly property real ground: room.sideBySide ? room.height - 22 : room.wide ? hand.y - 58 : room.stripY - 62

        objectName: "enemy"
        x: (room.sideBySide ? room.tableX : room.width) / 2 - width / 2
        y: ground - height - Math.max(0, ground - roof - height) * 0.3
        width: Math.max(40, Math.min(ground - roof, room.sideBySide ? room.tableX - 24 : room.width * 0.72))
        figure: Rigs.figureOf(room.occupant)
        defeated: room.fighting && room.game.run.enemyHp === 0
        shielded: room.fighting && room.game.run.enemyBlock > 0
        charging: room.game.scene.charged
        time: room.time
    }

    EnemyPlate {
        id: foe

        x: room.sideBySide ? room.margin : (room.width - width) / 2
        y: room.wide ? 14 : room.ceiling
        width: room.sideBySide ? room.tableX - 2 * room.margin : Math.min(room.wide ? room.width - 680 : room.tableWidth, 420)
        visible: room.fighting
        run: room.game.run
        accent: TowerSkin.rooms[room.game.scene.roomKind] ?? TowerSkin.foe
        size: room.wide ? Theme.largeText + 2 : room.sideBySide ? Theme.smallText + 1 : Theme.bodyText + 1
    }

    EnemyBadges {
        x: room.sideBySide ? foe.x : Math.max(room.margin, actor.x - 130)
        y: foe.y + foe.height + (room.wide ? 56 : 6)
        width: (room.sideBySide ? room.tableX : room.width) - 2 * x
        visible: room.fighting
        scene: room.game.scene
        named: !room.sideBySide
        large: room.wide
    }

    HeroPlate {
        id: hero

        // Outside a fight, a narrow window shows the player's panel where the enemy's would be.
        readonly property bool inStrip: room.fighting || room.sideBySide

        x: room.wide ? room.margin : inStrip ? room.tableX : foe.x
        y: room.wide ? room.height - height - room.margin : inStrip ? room.stripY : foe.y
        width: room.wide ? room.flankWidth : inStrip ? room.tableWidth - room.turnControlsWidth - 6 : foe.width
        height: room.wide ? 76 : room.stripHeight
        run: room.game.run
    }

    Item {
        anchors.fill: parent
        visible: room.fighting

        Flow {
            x: hero.x
            y: room.sideBySide ? hero.y + hero.height + 4 : (room.wide ? orb.y - 6 : hero.y) - height - 4
            width: room.wide ? hero.width : room.tableWidth
            spacing: 4

            Repeater { model: room.game.scene.boons; Badge {} }
        }
        EnergyOrb {
            id: orb

            x: room.wide ? hero.x + (hero.width - width) / 2 : endTurn.x - width - Theme.gap
            y: room.wide ? hero.y - height - 12 : room.stripY
            width: room.wide ? 84 : room.stripHeight
            energy: room.game.run.energy
        }
        Button {
            id: endTurn

            x: room.wide ? room.width - width - room.margin : room.tableX + room.tableWidth - width
            y: room.wide ? room.height - height - room.margin : room.stripY
            width: room.wide ? room.flankWidth : implicitWidth
            height: room.wide ? 60 : room.stripHeight
            horizontalPadding: 10
            text: qsTr("End Turn")
            size: room.wide ? Theme.largeText : Theme.bodyText
            dimmed: room.phase !== "player"
            onActivated: {
                hand.focusedIndex = 0;
                if (!afterOwnEnd.running)
                    room.game.endTurn();
            }

            // A press that was meant for a turn that has just ended by itself must not end the next.
            Timer { id: afterOwnEnd; objectName: "afterOwnEnd"; interval: 1200 }
            Connections {
                target: room.game

                function onCardPlayed(endsTurn: bool): void {
                    afterOwnEnd.running = endsTurn;
                }
            }
            KeyCap { x: endTurn.width - width - 4; y: -12; action: room.wide || InputState.padInUse ? "end_turn" : "" }
            Hotkey { action: "end_turn"; onActivated: endTurn.activate() }
        }
        Pill {
            x: endTurn.x + (endTurn.width - width) / 2
            y: endTurn.y - height - 16
            visible: room.wide
            text: qsTr("Draw %1 · Discard %2", "the sizes of the piles")
                .arg(Theme.figure(room.game.deck.drawCount))
                .arg(Theme.figure(room.game.deck.discardCount))
            term: "piles"
        }
        MessageLine {
            id: message

            x: room.tableX + (room.tableWidth - width) / 2
            y: (room.wide ? hand.y - 18 : room.sideBySide ? hand.y - 8 : room.stripY - (room.game.scene.boons.count ? 36 : 8)) - height
            maximumWidth: room.tableWidth
            words.size: room.wide ? Theme.bodyText : Theme.smallText
            words.text: room.game.run.message
        }
        Hand {
            id: hand

            x: room.tableX
            y: room.height - height - (room.wide ? 14 : 4)
            width: room.tableWidth
            height: room.sideBySide ? Math.max(120, Math.min(204, room.height - 188)) : room.height > 700 ? 200 : 176
            // Six narrow cards overlap a little, and keep room for their words.
            usualCount: Math.max(4, Math.min(count, width < 480 ? 5 : 6))
            deck: room.game.deck
            energy: room.game.run.energy
            inactive: room.phase !== "player"
            tints: TowerSkin.cards
            enemySpot: () => hand.middleOf(actor)
            playerSpot: () => hand.middleOf(hero)

            Hotkey { action: "card6"; onActivated: hand.cardAt(5)?.activate() }
        }
        FightHints {
            x: room.tableX
            y: message.y - 4
            width: room.tableWidth
            game: room.game
        }
    }

    Offers {
        id: offers

        x: room.tableX
        y: room.sideBySide ? hero.y + hero.height + 6 : actor.ground + 6
        width: room.tableWidth
        height: (room.wide || room.sideBySide ? room.height : pass.y) - y - room.margin
        visible: ["relic", "reward", "rest", "trader"].includes(room.phase)
        game: room.game
        onTradeRequested: removing => room.tradeRequested(removing)
    }
    Button {
        id: pass

        x: room.wide || room.sideBySide ? endTurn.x + endTurn.width - width : (room.width - width) / 2
        y: room.wide || room.sideBySide ? endTurn.y : room.height - height - room.margin
        width: room.wide ? endTurn.width : room.sideBySide ? room.turnControlsWidth : 180
        height: room.wide || room.sideBySide ? endTurn.height : Theme.touchSize
        visible: ["reward", "trader"].includes(room.phase)
        text: room.phase === "reward" ? qsTr("Take no card") : qsTr("Walk on")
        size: endTurn.size
        onActivated: room.game.leave()
    }
}
