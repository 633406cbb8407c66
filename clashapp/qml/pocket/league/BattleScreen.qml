pragma ComponentBehavior: Bound

import QtQuick
import Clash.Pocket
import Kit
import ".."

// A battle's HUD.
BattleHud {
    id: screen

    required property LeagueController game
    readonly property bool decided: game.screen !== "battle"
    readonly property bool choosing: !decided && !game.busy
    readonly property real cardsBottom: own.y + (wide ? 32 : 24)
    // Under both sides' badges, which may take a second line.
    readonly property real benchY: Math.max(own.y + own.height, other.y + other.height) + 4
    // The top of the log and the actions, on a tall screen with room for three lines of log.
    readonly property real floor: tall ? Math.max(cardsBottom + 110, actions.y - 62) : actions.y

    signal hallRequested

    player: game.player
    enemy: game.enemy
    busy: game.busy
    actionPanel: actions
    cardsY: Math.max(wide ? 64 : 52, habit.y + habit.height + 3)
    first: decided ? outcome.first : actions.first
    sceneArea: {
        const top = tall ? cardsBottom + 72 : wide ? 135 : 60;
        return Qt.rect(sideways ? 120 : 0, top, width - (sideways ? 240 : 0), floor - top);
    }
    logBottom: tall ? (decided ? outcome : actions).y - 4 : actions.y + actions.height
    log.lines: game.log
    log.room: tall ? Math.min(59, logBottom - cardsBottom) : sideways ? 118 : actions.height + 20
    onSkipRequested: game.skip()
    you.marks: CreatureMarks { card: screen.you; model: screen.game.scene.squad }
    foe.marks: CreatureMarks { card: screen.foe; model: screen.game.scene.rivals }
    buttons: BarButton { visible: !screen.tall; text: qsTr("New Run"); onActivated: screen.game.newRun() }

    HabitStrip {
        id: habit

        x: screen.width - width - screen.margin
        y: screen.topBar.y
        z: -1
        width: Math.min(screen.wide ? 520 : 420, screen.width - screen.topBar.width - 3 * screen.margin)
        scene: screen.game.scene
        size: screen.wide ? Theme.bodyText : Theme.smallText
    }

    component SideBadges: ResourceBadges {
        y: screen.you.y + screen.you.height + 3
        visible: y + height < actions.y
        width: screen.you.width
        large: screen.wide
    }

    SideBadges { id: own; x: screen.you.x; facts: screen.game.scene.ownBadges }
    SideBadges { id: other; x: screen.foe.x; facts: screen.game.scene.rivalBadges; layoutDirection: Qt.RightToLeft }
    Row {
        id: bench

        readonly property real mostTextGrowth: 1

        x: screen.foe.x + screen.foe.width - width
        y: screen.benchY
        visible: y + height < actions.y
        spacing: 3

        Repeater {
            model: screen.game.enemy.members

            Rectangle {
                id: waiting

                required property int index
                required property string species
                required property string name
                required property int hp
                required property int maxHp
                required property bool active

                objectName: "benched"
                visible: !active
                width: screen.wide ? 52 : 34
                height: width + 17
                radius: 8
                color: PocketSkin.panel
                Accessible.role: Accessible.StaticText
                Accessible.name: Theme.fill(qsTr("On the rival’s bench: %1, with %2 HP."), [name, Theme.figure(hp)])

                SpeciesPortrait { width: waiting.width; height: width; renderer: screen.renderer; species: waiting.species; grey: waiting.hp === 0 }
                HpBar { y: waiting.width - 4; width: waiting.width; height: 6; inset: 1; value: waiting.hp; maximum: waiting.maxHp; Accessible.ignored: true }
                InnerLabel { anchors.horizontalCenter: parent.horizontalCenter; y: waiting.width + 1; text: Theme.figure(waiting.hp); size: Theme.smallText; strong: true }
                Tip { text: Theme.sentences([waiting.Accessible.name, Tips.glossary[waiting.species]]) }
            }
        }
    }
    Threats {
        id: threats

        x: screen.foe.x + screen.foe.width - width
        y: bench.y + bench.height + 4
        width: 200
        visible: screen.wide && !screen.decided && y + height < actions.y
        moves: screen.game.scene.threats
    }
    CachedLayer { sourceItem: threats }
    TypeWheel {
        x: screen.you.x
        y: bench.y
        width: screen.wide ? 104 : 58
        visible: y + height < actions.y
        own: screen.game.player.typeId
        rival: screen.game.enemy.typeId
    }
    Column {
        x: Math.round((screen.width - width) / 2)
        y: screen.tall ? bench.y : screen.you.y
        visible: y + (screen.wide ? 96 : 72) < actions.y && !screen.decided
        spacing: 2

        Fact {
            text: (screen.game.scene.overtime ? qsTr("Round %1 · Overtime") : qsTr("Round %1"))
                .arg(Theme.figure(screen.game.scene.round))
            term: "overtime"
            tint: screen.game.scene.overtime ? Theme.harm : Theme.gold
        }
        Fact {
            objectName: "threat"
            visible: screen.choosing && screen.game.scene.threat !== "" && !threats.visible
            text: qsTr("Rival deals %1").arg(screen.game.scene.threat)
            explanation: screen.game.scene.threatText
            explainsOnTap: true
            tint: Theme.harm
        }
        Fact { objectName: "order"; visible: screen.choosing; text: screen.game.scene.order; term: "order"; explainsOnTap: true }
    }

    component Fact: Pill {
        anchors.horizontalCenter: parent.horizontalCenter
        size: screen.wide ? Theme.bodyText : Theme.smallText
        implicitHeight: screen.wide ? 30 : 22
        color: PocketSkin.panel
    }

    HintBar {
        x: screen.tall ? screen.log.x : actions.x
        y: (screen.tall ? screen.log.y : actions.y) - 4
        width: actions.width

        Hint {
            hintId: "league.habit"
            due: screen.choosing && screen.game.scene.round === 1
            text: qsTr("The habit above tells what is coming. Guard a Burst to counter it.")
        }
        Hint {
            hintId: "league.moves"
            due: screen.choosing && screen.game.scene.round > 2
            text: qsTr("Point at a move, or hold it, to read what it does.")
            action: "explain"
        }
        Hint {
            hintId: "league.switch"
            due: screen.choosing && screen.game.scene.round > 1
            text: qsTr("▲ deals more and takes less. When you see ▼, think of switching.")
        }
    }

    MovePanel {
        id: actions

        width: screen.tall ? screen.width - 2 * screen.margin : Math.round(Math.max(screen.width * 0.64, Math.min(480, screen.width - 110)))
        visible: !screen.decided
        game: screen.game
        renderer: screen.renderer
        stacked: width < 440
    }
    CachedLayer { sourceItem: actions }

    OutcomePanel {
        id: outcome

        x: actions.x
        y: actions.y + actions.height - height
        width: actions.width
        visible: screen.decided
        game: screen.game
        large: screen.wide
        onHallRequested: screen.hallRequested()
    }
}
