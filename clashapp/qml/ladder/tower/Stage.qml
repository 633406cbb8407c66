pragma ComponentBehavior: Bound

import QtQuick
import Clash.Tower
import Kit
import ".." as Ladder
import "rigs.mjs" as Rigs

// The hero on the left, and on the right the enemies, or whoever else waits in the room.
Item {
    id: stage

    required property TowerController game
    required property real time
    required property bool fighting
    required property bool large
    readonly property TowerScene scene: game.scene
    readonly property string phase: game.run.phase
    // Below it stand the enemies' plates.
    readonly property real ground: height - (!fighting ? 6 : large ? 84 : 74)
    readonly property real heroRoom: large ? width * 0.26 : width * (foes.count > 2 && fighting ? 0.17 : 0.27)
    readonly property real slot: Math.min((width - heroRoom) / Math.max(1, foes.count), large ? 420 : 260)
    readonly property alias hero: hero
    readonly property bool isEvent: scene.roomKind === "unknown"
    // The enemy that the present cue is about. `itemAt` tells of no change, hence the count.
    readonly property Foe focused: foes.count ? foes.itemAt(Math.min(scene.focus, foes.count - 1)) as Foe : null
    readonly property Ladder.Enemy figure: fighting && focused ? focused.figure : host

    // What is that wide stands on the dais in the middle, if the hero leaves it room.
    function leftOf(span: real): real {
        return Math.max(heroRoom, (width + (large ? 0 : heroRoom) - span) / 2);
    }

    function aimAt(spot: point): void {
        const across = mapFromItem(null, spot).x - (foes.itemAt(0)?.x ?? 0);
        game.aim(Math.max(0, Math.min(foes.count - 1, Math.floor(across / slot))));
    }

    HeroFigure {
        id: hero

        x: Math.max(-width * 0.16, (stage.heroRoom - width) / 2 + (stage.large ? 30 : 0))
        y: stage.ground - height * 0.96
        width: Math.max(36, Math.min(stage.heroRoom * (stage.large ? 1 : 1.5), stage.ground * 0.72))
        scene: stage.scene
        defeated: stage.game.run.hp === 0
        shielded: stage.game.run.block > 0
        time: stage.time
    }

    Item {
        x: stage.leftOf(width)
        y: stage.ground - height * 0.96
        width: Math.max(40, Math.min(stage.ground, stage.width - stage.heroRoom))
        height: width
        visible: !stage.fighting

        Ladder.Enemy {
            id: host

            readonly property string occupant: ({rest: "rest", trader: "trader"})[stage.scene.roomKind] ?? "chest"

            width: parent.width
            visible: !stage.isEvent
            figure: Rigs.figureOf(occupant)
            time: visible ? stage.time : 0
            onVisibleChanged: arrive()
        }

        SvgImage {
            objectName: "eventPicture"
            width: parent.width
            y: visible ? 3 * Math.sin(stage.time * 1.6) : 0
            visible: stage.isEvent && stage.scene.dilemma !== ""
            source: visible ? `art/events/${stage.scene.dilemma}.svg` : ""
        }
    }

    Repeater {
        id: foes

        model: stage.scene.enemies

        Foe {
            x: stage.leftOf(foes.count * width) + index * width
            width: stage.slot
            height: stage.height
            visible: stage.fighting
            time: stage.time + index * 1.7
            large: stage.large
            ground: stage.ground
            canBeAimedAt: foes.count > 1
            marked: canBeAimedAt && hp > 0 && index === stage.scene.target
            onAimedAt: stage.game.aim(index)

            SmoothChange on x { enabled: stage.game.run.phase === "enemy" }
        }
    }

    Hotkey { action: "aim"; onActivated: stage.game.aimAtNext() }
}
