import QtQuick

// Counts seconds for idle animations. It stops while Motion.running is false, and during `hold`, the
// brief freeze after a heavy hit.
FrameAnimation {
    id: clock

    property real time
    property real heldFor

    function hold(seconds: real): void {
        heldFor = seconds;
    }

    objectName: "clock"
    running: Motion.running
    onTriggered: {
        if (heldFor > 0)
            heldFor -= frameTime;
        else
            time += Math.min(frameTime, 0.1);
    }
}
