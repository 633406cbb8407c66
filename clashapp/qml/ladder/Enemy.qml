pragma ComponentBehavior: Bound

import QtQuick
import Clash.Meshes
import Kit

// The enemy on the table: a drawing whose parts sway, and which arrives, attacks, flinches and falls.
Item {
    id: enemy

    // A drawing and its rig, as rigs.mjs gives them.
    required property var figure
    required property real time
    property bool defeated
    property bool shielded
    property bool charging
    // -1 lunges to the left, and 1 to the right.
    property int heading: -1

    readonly property real unit: width / 400
    property real presence: 1
    property real lunge
    property real pain

    function arrive(): void {
        attacking.complete();
        falling.stop();
        arriving.restart();
    }
    function attack(): void {
        attacking.restart();
    }
    // Without a wind-up, as a played card lands at once.
    function strike(reach: real): void {
        striking.to = reach;
        lunging.restart();
    }

    function flinch(): void {
        flinching.restart();
    }
    function fall(): void {
        arriving.stop();
        falling.restart();
    }

    height: width
    onDefeatedChanged: defeated ? fall() : arrive()

    SvgImage {
        anchors.horizontalCenter: parent.horizontalCenter
        y: 385 * enemy.unit - height / 2
        width: parent.width * 0.95
        height: width * 0.2
        source: "../Kit/art/shadow.svg"
        opacity: enemy.presence
    }

    Glow {
        anchors.centerIn: parent
        width: enemy.width * (1.5 + (visible ? 0.1 * Math.sin(enemy.time * 7) : 0))
        visible: enemy.charging && !enemy.defeated
        color: LadderSkin.chargeGlow
    }

    Item {
        width: enemy.width
        height: enemy.height
        x: enemy.unit * ((Motion.reduced ? 0 : 26) * enemy.pain * Math.cos(enemy.pain * 9) + 40 * enemy.heading * enemy.lunge)
        y: enemy.unit * 34 * enemy.lunge
        opacity: Math.min(1, enemy.presence * 2)
        rotation: -enemy.heading * (7 * enemy.pain - 9 * enemy.lunge + (enemy.defeated ? 50 * (1 - enemy.presence) : 0))
        transformOrigin: Item.Bottom
        transform: Scale {
            origin.x: enemy.width / 2
            origin.y: 385 * enemy.unit
            xScale: enemy.presence * (1 + 0.25 * enemy.lunge + 0.07 * enemy.pain)
            yScale: enemy.presence * (1 + 0.25 * enemy.lunge - 0.07 * enemy.pain + 0.012 * Math.sin(enemy.time * 2.4))
        }

        Repeater {
            model: enemy.figure.rig.map(part => ({drawing: enemy.figure.drawing, rig: part}))

            SvgImage {
                id: part

                required property var modelData
                required property int index
                readonly property list<real> motion: modelData.rig.slice(1)
                readonly property real wave: Math.sin(enemy.time * 2.1 - index * 1.3)
                readonly property rect box: Joints.box(modelData.drawing, modelData.rig[0])

                x: box.x * pageWidth
                y: box.y * pageWidth + wave * motion[3] * enemy.unit
                width: box.width * pageWidth
                height: box.height * pageWidth
                pageWidth: enemy.width
                source: `image://part/${modelData.drawing}/${modelData.rig[0]}/cut`
                transform: Rotation {
                    origin.x: part.motion[0] * enemy.unit - part.x
                    origin.y: part.motion[1] * enemy.unit - part.box.y * part.pageWidth
                    angle: part.motion[2] * (part.wave - 2.5 * enemy.lunge + 1.5 * enemy.pain)
                }
            }
        }

        SvgImage {
            width: enemy.width
            source: `image://part/${enemy.figure.drawing}/silhouette`
            opacity: Math.max(0, enemy.pain * 2 - 1.3)
        }
    }

    Circle {
        anchors.centerIn: parent
        width: enemy.width * 1.08
        scale: enemy.shielded ? 1 : 1.25
        opacity: (1.25 - scale) * 4
        color: LadderSkin.shield
        border.color: LadderSkin.shieldEdge
        border.width: 3

        SmoothChange on scale {}
    }

    NumberAnimation on presence {
        id: arriving
        running: false
        from: 0
        to: 1
        duration: Theme.slow
        easing.type: Easing.OutBack
    }
    NumberAnimation {
        id: falling

        target: enemy
        property: "presence"
        to: 0
        duration: Theme.paced(700)
        easing.type: Easing.InBack
    }
    OneShot on pain { id: flinching; from: 1; to: 0; duration: Theme.feedbackTime(420) }
    SequentialAnimation {
        id: lunging

        NumberAnimation { id: striking; target: enemy; property: "lunge"; duration: Theme.feedbackTime(160); easing.type: Easing.InQuad }
        NumberAnimation { target: enemy; property: "lunge"; to: 0; duration: Theme.feedbackTime(300); easing.type: Easing.OutCubic }
    }

    SequentialAnimation on lunge {
        id: attacking
        running: false

        NumberAnimation { to: -0.4; duration: Theme.paced(280); easing.type: Easing.OutQuad }
        NumberAnimation { to: 1; duration: Theme.paced(100); easing.type: Easing.InQuad }
        PauseAnimation { duration: Theme.paced(70) }
        NumberAnimation { to: 0; duration: Theme.paced(320); easing.type: Easing.OutCubic }
    }
}
