import QtQuick
import Clash.Models
import Kit
import "skeleton.mjs" as Skeleton

// Places a FighterCanvas on the stage and poses it, frame by frame, as its Fighter model says.
// A body is wider than the rules' box, so it is drawn as far aside as it takes to stay clear of the
// other fighter, and on the stage.
Item {
    id: animator

    required property Fighter fighter
    required property FightStage fightStage
    required property FighterCanvas figure
    readonly property bool victorious:
        fightStage.game.roundWinner === (fighter === fightStage.game.player ? "player" : "enemy")
    // 1 at a hit, fading to 0.
    property real pain
    // The side and the height at which the last hit landed.
    property int hitSide
    property real hitHeight
    // Where the last hit landed, on the stage. It moves with the drawn body.
    readonly property point hitSpot: Qt.point(x + hitSide * figure.bodyHeight * 0.08, y - hitHeight * fightStage.unit)
    readonly property Fighter rival: fighter === fightStage.game.player ? fightStage.game.enemy : fightStage.game.player
    // Where the rules have the fighter. `x` is where it is drawn.
    readonly property real ruledX: fightStage.xAt(fighter.x)
    readonly property real tremor: Motion.reduced ? 0 : 5 * fightStage.unit * pain
    // The width at each edge of the stage that a screen shake may hide.
    readonly property real margin: fightStage.width * (fightStage.scale - 1) + tremor

    // How many pixels the body reaches to the left (-1) or the right (1).
    function extentToward(side: int): real {
        return (side === fighter.facing ? figure.extent.ahead : figure.extent.back) * figure.bodyHeight / 100;
    }

    // Each fighter keeps its head and guard on its own side of the middle between the two.
    function clearOfRival(): real {
        const body = figure.bodyHeight, side = Math.sign(rival.x - fighter.x);
        const corner = margin + body * 0.72;
        const middle = Math.max(
            fightStage.leftWall + corner, Math.min(fightStage.xAt((fighter.x + rival.x) / 2), fightStage.rightWall - corner)
        );
        const front = Math.max(24, side === fighter.facing ? figure.extent.face : 0) * body / 100;
        const intrusion = Math.max(0, (ruledX - middle) * side + front);
        // The correction fades to 0 at the height where one fighter may jump over the other.
        const above = Math.abs(rival.elevation - fighter.elevation) * fightStage.unit / body;
        return ruledX - side * intrusion * Math.max(0, Math.min(1, (0.8 - above) / 0.25));
    }

    objectName: "fighter"
    x: Math.max(
        fightStage.leftWall + margin + extentToward(-1), Math.min(clearOfRival(), fightStage.rightWall - margin - extentToward(1))
    )
    y: fightStage.floor
    z: fighter.move ? 1 : 0

    Binding { target: animator.figure; property: "facing"; value: animator.fighter.facing }
    Binding {
        target: animator.figure
        property: "x"
        value: animator.tremor * Math.sin(animator.pain * 30)
    }
    Binding { target: animator.figure; property: "y"; value: -animator.fighter.elevation * animator.fightStage.unit }

    Connections {
        target: animator.fightStage

        function onFrameAdvanced(seconds: real): void {
            const fighter = animator.fighter;
            animator.figure.pose = Skeleton.next(animator.figure.pose, {
                state: animator.victorious && !fighter.move && !fighter.elevation ? "cheer" : fighter.state,
                move: fighter.pose,
                phase: fighter.phase,
                stride: fighter.facing * fighter.x * animator.fightStage.game.stageWidth * animator.fightStage.unit
                    / animator.figure.bodyHeight * 8,
                time: animator.fightStage.time + fighter.facing,
                seconds: seconds
            }, animator.figure.build);
        }
    }
    Connections {
        target: animator.fighter

        function onStruck(damage: int, guarded: bool, x: real, y: real): void {
            animator.hitSide = Math.sign(x - animator.fighter.x);
            animator.hitHeight = y;
            hurting.restart();
        }
    }

    OneShot on pain { id: hurting; from: 1; to: 0; duration: 220 }

    Image {
        z: -1
        x: -width / 2 - animator.fighter.facing * animator.figure.bodyHeight * animator.figure.pose.topple / 200
        y: -height / 2
        width: animator.figure.bodyHeight * (0.8 + animator.figure.pose.topple / 140)
            / (1 + animator.fighter.elevation / 260)
        height: animator.figure.bodyHeight * 0.17
        source: "../Kit/art/shadow.svg"
    }
}
