import QtQuick
import "skeleton.mjs" as Skeleton

// A small Canvas for one fighter, whose feet are at this item's position. A game draws the body in
// `onDrawn`, in the units of skeleton.mjs. A full-window Canvas would cost three times as much.
Item {
    id: figure

    // The fighter's height in pixels.
    required property real bodyHeight
    property int facing: 1
    property var build: Skeleton.plain
    property var pose: Skeleton.still("idle", build)
    // Outlines of what a game draws beyond the skeleton, round the head and the hip.
    property var headgear: []
    property var sash: []
    readonly property var extent: Skeleton.extent(pose, headgear, sash, build)

    signal drawn(context: var, joints: var)

    function repaint(): void {
        canvas.requestPaint();
    }

    onPoseChanged: repaint()

    Canvas {
        id: canvas

        // How far the canvas extends behind the feet, in fighter heights. A fallen fighter needs more.
        readonly property real behind: figure.pose.topple > 4 ? 1.3 : 0.6

        x: -figure.bodyHeight * (figure.facing > 0 ? behind : 0.72)
        y: -figure.bodyHeight * 1.24
        width: Math.ceil(figure.bodyHeight * (behind + 0.72))
        height: Math.ceil(figure.bodyHeight * 1.34)
        onPaint: {
            const context = getContext("2d");
            context.reset();
            context.translate(-x, -y);
            context.scale(figure.facing * figure.bodyHeight / 100, -figure.bodyHeight / 100);
            context.translate(0, figure.pose.topple / 11 * figure.build.lying);
            context.rotate(figure.pose.topple * Math.PI / 180);
            figure.drawn(context, Skeleton.joints(figure.pose, figure.build));
        }
    }
}
