import QtQuick

// Seconds for endless motion. It stands still while the window is minimised, or held for a hit.
FrameAnimation {
    id: clock

    property real time
    property real heldFor

    function hold(seconds: real): void {
        heldFor = seconds;
    }

    objectName: "clock"
    running: Shell.awake
    onTriggered: {
        if (heldFor > 0)
            heldFor -= frameTime;
        else
            time += Math.min(frameTime, 0.1);
    }
}
