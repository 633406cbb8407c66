pragma ComponentBehavior: Bound

import QtQuick
import Clash.Tower
import Kit

// Places a room: its stage, and either a fight's controls or its offers. A wide window has the player's
// plate beside the hand, a narrow one above it, and a low one has the stage on the left.
ResponsiveItem {
    id: room

    required property TowerController game
    required property real time
    required property bool sideBySide
    // The bottom of the top bar, and of the relics under it.
    required property real belowBar
    required property real ceiling
    readonly property alias stage: stage
    readonly property alias hero: hero
    readonly property alias cards: hand
    readonly property alias offers: offers
    readonly property string phase: game.run.phase
    readonly property bool fighting: ["player", "enemy", "lost"].includes(phase)
    readonly property real margin: wide ? 18 : 6
    // The part of the width that holds the cards.
    readonly property real tableWidth: sideBySide ? width * 0.52 - margin : Math.min(790, width - (wide ? 460 : 2 * margin))
    readonly property real tableX: sideBySide ? width - tableWidth - margin : (width - tableWidth) / 2
    // The player's panel and buttons flank the cards on a wide window, and otherwise form a strip above them.
    readonly property real flankWidth: tableX - 2 * margin
    readonly property real stripHeight: 48
    readonly property real turnControlsWidth: stripHeight + Theme.gap + endTurn.implicitWidth
    readonly property real stripY: sideBySide ? belowBar : hand.y - stripHeight - 6
    readonly property point feet: Qt.point(room.stage.x + room.stage.width / 2, room.stage.y + room.stage.ground)

    // The purpose is "wares", or what is to be done to a card of the deck.
    signal openRequested(purpose: string)

    Stage {
        id: stage

        readonly property real floor: room.sideBySide ? room.height - (room.fighting ? 30 : 4)
            : !room.fighting ? offers.y : room.wide ? hand.y - 26 : room.stripY - 30

        x: room.wide ? Math.max(0, (room.width - 1180) / 2) : 2
        y: room.wide ? room.belowBar + 14 : room.fighting || room.sideBySide ? room.ceiling : room.hero.y + room.hero.height
        width: (room.sideBySide ? room.tableX : room.width) - 2 * x
        height: floor - y
        game: room.game
        time: room.time
        fighting: room.fighting
        large: room.wide
    }

    HeroPlate {
        id: hero

        // Outside a fight, a narrow window shows the player's panel above the stage.
        readonly property bool inStrip: room.fighting || room.sideBySide

        x: room.wide ? room.margin : room.tableX
        y: room.wide ? room.height - height - room.margin : inStrip ? room.stripY : room.ceiling
        width: room.wide ? room.flankWidth : inStrip ? room.tableWidth - room.turnControlsWidth - 6 : room.tableWidth
        height: room.wide ? 76 : room.stripHeight
        run: room.game.run
        hero: room.game.scene.hero
    }

    Item {
        anchors.fill: parent
        visible: room.fighting

        BadgeFlow {
            id: boons

            x: hero.x
            y: room.sideBySide ? hero.y + hero.height + 3 : (room.wide ? orb.y - 6 : hero.y) - height - 2
            width: room.wide ? hero.width : room.tableWidth
            rows: room.game.scene.boons
            size: room.wide ? Theme.bodyText : Theme.smallText
            centred: false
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
        MessageLine {
            id: message

            // On a phone it shares a line with the statuses, and gives way to a row of them.
            readonly property real taken: room.wide || room.sideBySide ? 0 : boons.usedWidth
            // Several lines reach up to the enemies' statuses, and so do not stay.
            readonly property bool hasBeenRead: words.lineCount > 1 && !reading.running

            x: room.sideBySide ? (room.tableX - width) / 2 : room.tableX + taken + (room.tableWidth - taken - width) / 2
            y: (room.wide ? hand.y + 2 : room.sideBySide ? room.height - 2 : room.stripY - 2) - height
            z: 1
            visible: maximumWidth > 150 && !hasBeenRead
            maximumWidth: room.sideBySide ? room.tableX - 8 : room.tableWidth - taken - 4
            horizontalPadding: room.wide ? 12 : 8
            verticalPadding: room.wide ? 4 : 2
            words.size: room.wide ? Theme.bodyText : Theme.smallText
            words.text: room.game.run.message
            words.onTextChanged: reading.restart()

            Timer { id: reading; interval: 2600; running: true }
        }
        Hand {
            id: hand

            x: room.tableX
            y: room.height - height - (room.wide ? 14 : 4)
            width: room.tableWidth
            height: room.sideBySide ? Math.min(260, room.height - room.belowBar - room.stripHeight - 34)
                : !stacked ? 214 : room.height > 700 ? 264 : 226
            usualCount: Math.max(5, count)
            stacked: width < 560
            draggable: true
            rarities: TowerSkin.rarities
            deck: room.game.deck
            energy: room.game.run.energy
            inactive: room.phase !== "player"
            tints: TowerSkin.cards
            enemySpot: () => hand.middleOf(stage.figure)
            playerSpot: () => hand.middleOf(stage.hero)
            onDragged: spot => stage.aimAt(spot)
        }
        FightHints {
            x: room.tableX
            y: room.sideBySide ? message.y - 4 : room.ceiling + 44
            width: room.tableWidth
            ceiling: room.sideBySide ? 0 : ClearAreas.toWindow(room, Qt.rect(0, room.ceiling, 1, 1)).y
            game: room.game
        }
    }

    Offers {
        id: offers

        x: room.tableX
        y: room.sideBySide ? hero.y + hero.height + 4 : room.height - (room.wide ? 318 : room.height > 700 ? 350 : 320)
        width: room.tableWidth
        height: (room.wide || room.sideBySide || !pass.visible ? room.height : pass.y) - y - room.margin
        visible: ["relic", "reward", "rest", "trader", "event", "favour"].includes(room.phase)
        game: room.game
        onOpenRequested: purpose => room.openRequested(purpose)
    }
    Button {
        id: pass

        x: room.wide || room.sideBySide ? endTurn.x + endTurn.width - width : (room.width - width) / 2
        y: room.wide || room.sideBySide ? endTurn.y : room.height - height - room.margin
        width: room.wide ? endTurn.width : room.sideBySide ? room.turnControlsWidth : 180
        height: room.wide || room.sideBySide ? endTurn.height : Theme.touchSize
        visible: offers.visible && room.game.scene.canLeave
        text: room.phase === "reward" ? qsTr("Take no card") : room.phase === "relic" ? qsTr("Leave it", "a relic") : qsTr("Walk on")
        size: endTurn.size
        onActivated: room.game.leave()
    }
}
