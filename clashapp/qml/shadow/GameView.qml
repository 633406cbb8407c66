pragma ComponentBehavior: Bound

import QtQuick
import Clash.Fight
import Fight
import Kit

Page {
    id: view

    required property FightController game
    readonly property real bodyHeight: 127

    skin: ShadowSkin
    navigator.enabled: false
    onPauseRequested: stage.held = true

    component FighterView: FighterAnimator {
        id: animator

        required property color tint
        required property color accent

        fightStage: stage
        figure: body

        // The fighter's light on the floor, without which its shadow would be black on black.
        Glow {
            z: -2
            anchors.centerIn: parent
            anchors.verticalCenterOffset: 4 * stage.unit
            width: body.bodyHeight * 2
            height: 48 * stage.unit
            color: animator.tint
            opacity: 0.85 / (1 + animator.fighter.elevation / 80)
        }
        FighterFigure {
            id: body

            bodyHeight: view.bodyHeight * stage.unit
            tint: Qt.tint(animator.tint, Qt.alpha(Theme.hitFlash, animator.pain * 0.8))
            accent: animator.accent
            guarding: animator.fighter.state === "block"
            phase: animator.fighter.phase
            range: (view.game.halfWidth + animator.fighter.reach) / view.bodyHeight * 100
        }
        Impact {
            id: impact

            parent: stage
            x: animator.hitSpot.x
            y: animator.hitSpot.y
            z: 2
            unit: stage.unit
        }
        Connections {
            target: animator.fighter

            function onStruck(damage: int, guarded: bool): void {
                impact.play(guarded ? ShadowSkin.guardSparks : ShadowSkin.hitSparks);
                screenShake.jolt(guarded ? 3 : 8);
                flashing.from = guarded ? 0.06 : 0.2;
                if (!Motion.reduced)
                    flashing.restart();
            }
        }
    }

    component PadButton: TouchButton {
        id: button

        required property real share

        centre: Qt.point(view.width * share, pad.height / 2)
        width: Math.max(48, Math.min(view.width * 0.138, view.height * 0.13))

        KeyCap {
            x: (button.width - width) / 2
            y: -height * 0.7
            scale: Viewport.zoom
            action: button.action
            visible: text !== "" && !InputState.touchInUse && Qt.platform.os !== "android"
        }
    }

    FightStage {
        id: stage

        anchors.fill: parent
        game: view.game
        floor: height * 0.68 + 16 * unit
        scale: screenShake.coverScale(stage)
        transform: Shake { id: screenShake }

        Backdrop {
            anchors.fill: parent
            horizon: height * 0.68
        }
        FighterView {
            fighter: view.game.player
            tint: ShadowSkin.player
            accent: ShadowSkin.playerTrim
        }
        FighterView {
            fighter: view.game.enemy
            tint: ShadowSkin.enemy
            accent: ShadowSkin.enemyTrim
        }
    }

    Label {
        anchors.horizontalCenter: parent.horizontalCenter
        y: 17
        text: "SHADOW CLASH"
        size: 17 * Viewport.zoom
        strong: true
        font.letterSpacing: 4
        color: ShadowSkin.title
    }
    LifeBar {
        x: view.width * 0.07
        y: 76 * Viewport.zoom
        width: view.width * 0.35
        fighter: view.game.player
        tint: ShadowSkin.player
        fromRight: false
    }
    LifeBar {
        x: view.width * 0.58
        y: 76 * Viewport.zoom
        width: view.width * 0.35
        fighter: view.game.enemy
        tint: ShadowSkin.enemy
        fromRight: true
    }

    TouchPad {
        id: pad

        y: view.height * 0.7
        width: view.width
        height: view.height * 0.4
        fighter: view.game.player

        PadButton { action: "left"; share: 0.1; tint: ShadowSkin.player }
        PadButton { action: "right"; share: 0.25; tint: ShadowSkin.player }
        PadButton { action: "jump"; share: 0.4; tint: ShadowSkin.player }
        PadButton {
            action: "punch"
            share: 0.72
            tint: ShadowSkin.hitButton
            text: qsTr("HIT", "verb, on a small round button")
        }
        PadButton { action: "guard"; share: 0.9; text: qsTr("GUARD", "verb, on a small round button") }
    }

    Rectangle {
        id: flash

        objectName: "screenFlash"
        anchors.fill: parent
        opacity: 0

        OneShot { id: flashing; target: flash; property: "opacity"; to: 0; duration: 110 }
    }
    Pressable {
        anchors.fill: parent
        visible: stage.held
        text: qsTr("Resume", "the game")
        focusPolicy: Qt.NoFocus
        onActivated: stage.held = false
    }
    PausedSign {
        anchors.centerIn: parent
        visible: view.game.paused && !ending.visible
    }
    EndScreen {
        id: ending

        anchors.fill: parent
        game: view.game
    }
    ExitButton {
        x: 6
        y: 5
        scale: Viewport.zoom
        transformOrigin: Item.TopLeft
        opacity: 0.7
    }
    IconButton {
        id: pauseButton

        x: view.width - width - 6
        y: 5
        scale: Viewport.zoom
        transformOrigin: Item.TopRight
        opacity: stage.held ? 1 : 0.7
        visible: !ending.visible || stage.held
        text: qsTr("Pause", "verb")
        drawing: "pause"
        onActivated: stage.held = !stage.held

        Hotkey { action: "menu"; onActivated: pauseButton.activate() }
    }
}
