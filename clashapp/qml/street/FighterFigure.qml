import QtQuick
import Fight
import "figure.mjs" as Figure

// A fighter's body: rectangles, and a round head with a visor. Without a `pose`, it takes its own stance.
FighterCanvas {
    // An entry of StreetSkin's `looks` or `classicLooks`.
    required property var look
    property color wash: "transparent"
    property real time
    // A share of its width, for a fighter that spins or vanishes. Below 0 it faces the other way.
    property real breadth: 1
    readonly property var paints:
        Figure.paintsOf(Qt.tint(look.body, wash), Qt.tint(look.accent, wash), String(StreetSkin.outline))

    build: look.build
    headgear: build.headgear
    sash: build.sash
    onLookChanged: repaint()

    onDrawn: (context, joints) => {
        if (breadth === 0)
            return;
        context.scale(breadth, 1);
        Figure.draw(context, build, paints, pose, joints, time);
    }
}
