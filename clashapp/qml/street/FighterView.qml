pragma ComponentBehavior: Bound

import QtQuick
import Fight
import Kit
import "moveEffects.mjs" as Effects

// A fighter with its effects: the attack's hit box, the ice while frozen, and a shock ring at each hit.
FighterAnimator {
    id: animator

    // True for the second player when both chose the same fighter, which then gets other colours.
    required property bool twin
    required property bool classic
    // The label above the fighter, such as "P1".
    required property string tag
    readonly property var look: classic
        ? (twin ? StreetSkin.classicTwinOf(fighter.fighterId) : StreetSkin.classicLooks[fighter.fighterId])
        : (twin ? StreetSkin.twinOf(fighter.fighterId) : StreetSkin.looks[fighter.fighterId])
    // The move's own drawing, which takes the place of the plain hit box.
    readonly property var effect: Effects.byPose[fighter.pose] ?? null
    // If the fighter is drawn ahead of where the rules have it, its reach is shortened by as much.
    readonly property real drawnReach: fighter.reach - Math.max(0, (x - ruledX) * fighter.facing / unit)
    readonly property real unit: fightStage.unit
    readonly property bool rushing: fighter.pose === "rush"
    // The last blow that it took was blocked.
    property bool guarded
    readonly property color wash: Qt.alpha(
        fighter.state === "frozen" ? StreetSkin.frozen : guarded ? Theme.block : Theme.hitFlash,
        Math.max(Math.min(1, pain * 1.6), fighter.state === "frozen" ? 0.6 : 0)
    )

    figure: body

    Item {
        y: body.y
        z: animator.rushing ? 0 : 1
        visible: animator.fighter.reach > 0 && animator.fighter.phase >= 1 && animator.fighter.phase < 2.5
        opacity: Math.min(1, (2.5 - animator.fighter.phase) * 2)
        transform: Scale { xScale: animator.fighter.facing * animator.unit; yScale: animator.unit }

        Glow {
            x: -230
            y: -190
            width: 340
            height: 220
            visible: animator.rushing
            color: animator.look.shot
        }
        SvgImage {
            x: -210
            y: -150
            width: 200
            height: 130
            visible: animator.rushing
            source: "art/lightning.svg"
        }
        SuperBlast { fighter: animator.fighter; tint: animator.look.shot; time: animator.fightStage.time }
        Rectangle {
            objectName: "extension"
            visible: animator.fighter.move !== "super" && !animator.effect
            x: animator.fightStage.game.halfWidth
            y: -animator.fighter.strikeHigh
            width: animator.drawnReach
            height: animator.fighter.strikeHigh - animator.fighter.strikeLow
            radius: animator.fighter.move === "uppercut" ? width / 2 : 4
            opacity: animator.fighter.move === "uppercut" ? 0.55 : 1
            gradient: Gradient {
                orientation: Gradient.Horizontal

                GradientStop {
                    position: 0
                    color: Qt.alpha(animator.rushing ? StreetSkin.rushStreak : animator.look.body, 0.3)
                }
                GradientStop { position: 1; color: animator.rushing ? animator.look.shot : animator.look.accent }
            }
        }
    }

    Loader {
        y: body.y
        z: 1
        active: animator.effect !== null
        sourceComponent: MoveEffect {
            fighter: animator.fighter
            effect: animator.effect
            figure: body
            tip: animator.fightStage.game.halfWidth + animator.drawnReach
        }
    }

    FighterFigure {
        id: body

        bodyHeight: 160 * animator.unit
        look: animator.look
        wash: animator.wash
        breadth: animator.effect?.breadth?.(animator.fighter.phase) ?? 1
        time: animator.fightStage.time

        Label {
            x: -width / 2
            y: -body.bodyHeight * 1.17 - height
            visible: animator.fighter.state !== "down"
            text: animator.tag
            size: Math.max(Theme.smallText, 16 * animator.unit)
            strong: true
        }
        SvgImage {
            x: -width / 2
            y: -height * 0.97
            width: 130 * animator.unit
            height: 195 * animator.unit
            visible: animator.fighter.state === "frozen"
            source: "art/ice.svg"
        }
    }

    Rectangle {
        id: wave

        property real age: 1
        property real size

        parent: animator.fightStage
        z: 3
        x: animator.hitSpot.x - radius
        y: animator.hitSpot.y - radius
        width: size * animator.unit * (0.2 + Math.sqrt(age))
        height: width
        radius: width / 2
        visible: age < 1
        opacity: 1 - age * age
        color: Qt.alpha(Theme.hitFlash, Math.max(0, 0.7 - age * 4))
        border.color: animator.guarded ? Theme.block : Theme.hitFlash
        border.width: 2 + 7 * (1 - age) * animator.unit

        OneShot { id: spreading; target: wave; property: "age"; duration: 300 }
    }
    FloatingTexts {
        id: pops

        parent: animator.fightStage
        anchors.fill: parent
        z: 4
    }
    Connections {
        target: animator.fighter

        function onStruck(damage: int, guarded: bool): void {
            animator.guarded = guarded;
            wave.size = guarded ? 80 : 40 + Math.min(24, damage) * 6;
            spreading.restart();
            if (damage === 0)
                return;
            pops.pop(
                Qt.point(animator.x, animator.y + body.y - body.bodyHeight * 1.1),
                `−${Theme.figure(damage)}`,
                damage > 15 ? Theme.gold : Theme.damageText,
                Math.max(20, (24 + Math.min(24, damage)) * animator.unit)
            );
        }
    }
}
