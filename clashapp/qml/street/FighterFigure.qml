import QtQuick
import Fight
import "../Fight/brushes.mjs" as Brush

// A fighter's body: rectangles, and a round head with a visor.
FighterCanvas {
    // An entry of StreetSkin's `looks`.
    required property var look
    property color wash: "transparent"
    property real time
    readonly property color tint: Qt.tint(look.body, wash)
    readonly property color accent: Qt.tint(look.accent, wash)

    headgear: look.crest
    sash: [[-31, -14], [-31, 12]]
    onLookChanged: repaint()

    onDrawn: (context, joints) => {
        const shade = Qt.darker(tint, 1.5), ink = StreetSkin.outline;
        const block = (x, y, width, height, colour) => {
            Brush.box(context, ink, x - 1.2, y - 1.2, width + 2.4, height + 2.4);
            Brush.box(context, colour, x, y, width, height);
        };
        const plate = (points, colour) => Brush.outlined(context, colour, ink, 2.4, ...points);
        const limb = (points, lineWidth, colour, end) => {
            const [x, y] = points[2];
            Brush.line(context, ink, lineWidth + 2.4, ...points);
            Brush.line(context, colour, lineWidth, ...points);
            block(x - lineWidth * 0.55, y - lineWidth * 0.45, lineWidth * 1.25, lineWidth * 0.95, end);
        };

        context.lineJoin = "bevel";
        limb(joints.backArm, 9, shade, Qt.darker(accent, 1.25));
        limb(joints.rearLeg, 11.5, Qt.darker(tint, 1.9), Qt.darker(accent, 1.4));
        limb(joints.leadLeg, 11.5, shade, accent);

        context.save();
        context.translate(pose.hipX, pose.hipY);
        context.rotate(-pose.lean * Math.PI / 180);
        const flutter = 3 * Math.sin(time * 9), trail = pose.lean * 0.3;
        plate(
            [
                [-12, 5],
                [-22, 3 + trail - flutter / 2],
                [-31, -4 + trail + flutter],
                [-22, -3 + trail - flutter / 2],
                [-12, 0]
            ],
            Qt.darker(accent, 1.2)
        );
        block(-14, -2, 28, 38, tint);
        Brush.box(context, Qt.darker(tint, 1.22), -14, -2, 7, 38);
        block(-14, 1, 28, 4, accent);
        context.restore();

        context.save();
        context.translate(joints.head[0], joints.head[1]);
        context.rotate(-(pose.lean + pose.nod) * Math.PI / 360);
        plate(look.crest, Qt.lighter(tint, 1.1));
        Brush.disc(context, ink, 0, 0, 13.7);
        Brush.disc(context, accent, 0, 0, 12.5);
        Brush.box(context, ink, -3, -2, 16, 6.5);
        Brush.box(context, tint, 5, 0.2, 5, 2);
        context.restore();

        limb(joints.frontArm, 9, Qt.lighter(tint, 1.12), accent);
        if (look.shoulder)
            block(joints.frontArm[0][0] - look.shoulder * 0.7, joints.frontArm[0][1] - 5, look.shoulder, 9, accent);
    }
}
