import QtQuick

// A screen-shake transform. It does nothing when reduced motion is on.
Translate {
    id: shake

    property real force
    readonly property NumberAnimation settling: NumberAnimation {
        target: shake
        property: "force"
        to: 0
        duration: 320
    }

    function jolt(pixels: real): void {
        if (Motion.reduced)
            return;
        settling.from = pixels;
        settling.restart();
    }

    // The scale at which a shaken scene still covers the window's edges.
    function coverScale(scene: Item): real {
        return force ? 1 + 2 * force / Math.min(scene.width, scene.height / 0.6) : 1;
    }

    x: force * Math.sin(force / (settling.from || 1) * 23)
    y: force * Math.cos(force / (settling.from || 1) * 17) * 0.6
}
