import QtQuick
import Clash.Fight
import Kit

// Drives a FightController: passes it frames, keys and the window's size, and pauses it while the
// window is inactive or in the background, or a dialog is open.
Item {
    id: stage

    required property FightController game
    required property real floor
    property real time
    // Pixels per unit of the rules. A resize in mid-round scales the stage uniformly.
    readonly property real unit: camera?.unit ?? Math.min(width / game.stageWidth, height / game.stageHeight)
    property FollowCamera camera
    // The part of this item's width that the stage takes.
    readonly property real leftWall: Math.max(0, xAt(0))
    readonly property real rightWall: Math.min(width, xAt(1))
    readonly property bool inputActive: Window.active && DialogStack.count === 0
    // The fight pauses only after losing the focus. Without a window manager, the window never gets it.
    property bool hadInput
    // The player has paused it.
    property bool held
    readonly property bool halted: held || Motion.inBackground || hadInput && !inputActive

    signal frameAdvanced(seconds: real)

    function xAt(share: real): real {
        return width / 2 + (share - (camera?.centre ?? 0.5)) * game.stageWidth * unit;
    }

    function reportSize(): void {
        game.fit(width, height);
    }

    objectName: "stage"
    onWidthChanged: reportSize()
    onHeightChanged: reportSize()
    onInputActiveChanged: hadInput = hadInput || inputActive
    onHaltedChanged: game.setPaused(halted)
    Component.onCompleted: {
        game.takeKeysFrom(parent);
        hadInput = inputActive;
        reportSize();
    }

    FrameAnimation {
        objectName: "clock"
        running: Motion.running && !stage.game.paused
        onTriggered: {
            stage.game.advance(frameTime);
            stage.time += frameTime;
            stage.camera?.advance(frameTime);
            stage.frameAdvanced(Math.min(frameTime, 0.1));
        }
    }
}
