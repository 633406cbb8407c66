import QtQuick
import Fight
import "../Fight/skeleton.mjs" as Skeleton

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
            context.fillStyle = ink;
            context.fillRect(x - 1.2, y - 1.2, width + 2.4, height + 2.4);
            context.fillStyle = colour;
            context.fillRect(x, y, width, height);
        };
        const plate = (points, colour) => {
            Skeleton.trace(context, points);
            context.closePath();
            context.lineWidth = 2.4;
            context.strokeStyle = ink;
            context.fillStyle = colour;
            context.stroke();
            context.fill();
        };
        const limb = (points, lineWidth, colour, end) => {
            for (const [extra, paint] of [[2.4, ink], [0, colour]]) {
                Skeleton.trace(context, points);
                context.lineWidth = lineWidth + extra;
                context.strokeStyle = paint;
                context.stroke();
            }
            block(
                points[2][0] - lineWidth * 0.55,
                points[2][1] - lineWidth * 0.45,
                lineWidth * 1.25,
                lineWidth * 0.95,
                end
            );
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
        context.fillStyle = Qt.darker(tint, 1.22);
        context.fillRect(-14, -2, 7, 38);
        block(-14, 1, 28, 4, accent);
        context.restore();

        context.save();
        context.translate(joints.head[0], joints.head[1]);
        context.rotate(-(pose.lean + pose.nod) * Math.PI / 360);
        plate(look.crest, Qt.lighter(tint, 1.1));
        for (const [radius, colour] of [[13.7, ink], [12.5, accent]]) {
            context.fillStyle = colour;
            context.beginPath();
            context.arc(0, 0, radius, 0, 2 * Math.PI);
            context.fill();
        }
        context.fillStyle = ink;
        context.fillRect(-3, -2, 16, 6.5);
        context.fillStyle = tint;
        context.fillRect(5, 0.2, 5, 2);
        context.restore();

        limb(joints.frontArm, 9, Qt.lighter(tint, 1.12), accent);
        if (look.shoulder)
            block(joints.frontArm[0][0] - look.shoulder * 0.7, joints.frontArm[0][1] - 5, look.shoulder, 9, accent);
    }
}
