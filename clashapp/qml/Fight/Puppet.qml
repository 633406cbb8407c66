import QtQuick
import Clash.Models
import Kit
import "skeleton.mjs" as Skeleton

// Places a Figure on the stage and poses it, frame by frame, as its Fighter model says.
Item {
    id: puppet

    required property Fighter fighter
    required property Ring ring
    required property Figure figure
    property bool victorious
    property string move: fighter.move
    // 1 at a hit, fading to 0.
    property real pain
    // A fighter who falls at a wall slides forward, so as not to lie off the screen.
    readonly property real sprawl: figure.tall * figure.pose.topple / 72

    x: Math.max(fighter.facing > 0 ? sprawl : 0, Math.min(ring.across(fighter.x), ring.width - (fighter.facing < 0 ? sprawl : 0)))
    y: ring.floor
    z: fighter.move ? 1 : 0

    Binding { target: puppet.figure; property: "facing"; value: puppet.fighter.facing }
    Binding { target: puppet.figure; property: "x"; value: (Shell.reducedMotion ? 0 : 5) * puppet.ring.unit * puppet.pain * Math.sin(puppet.pain * 30) }
    Binding { target: puppet.figure; property: "y"; value: -puppet.fighter.elevation * puppet.ring.unit }

    Connections {
        target: puppet.ring

        function onFramed(seconds: real): void {
            const fighter = puppet.fighter;
            puppet.figure.pose = Skeleton.next(puppet.figure.pose, {
                state: puppet.victorious && !fighter.move && !fighter.elevation ? "cheer" : fighter.state,
                move: puppet.move,
                phase: fighter.phase,
                stride: fighter.facing * puppet.x / puppet.figure.tall * 8,
                time: puppet.ring.time + fighter.facing,
                seconds: seconds
            });
        }
    }
    Connections {
        target: puppet.fighter

        function onStruck(): void {
            hurting.restart();
        }
    }

    NumberAnimation on pain {
        id: hurting

        running: false
        from: 1
        to: 0
        duration: 220
    }

    Image {
        z: -1
        x: -width / 2 - puppet.fighter.facing * puppet.figure.tall * puppet.figure.pose.topple / 200
        y: -height / 2
        width: puppet.figure.tall * (0.8 + puppet.figure.pose.topple / 140) / (1 + puppet.fighter.elevation / 260)
        height: puppet.figure.tall * 0.17
        source: "../Kit/art/shadow.svg"
    }
}
