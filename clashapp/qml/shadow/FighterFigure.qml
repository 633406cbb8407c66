import QtQuick
import Fight
import "../Fight/brushes.mjs" as Brush

// Ryuun or Vexa, with the strike and shield arcs.
FighterCanvas {
    required property color tint
    required property color accent
    property bool guarding
    // `phase` is the Fighter model's attack phase. `range` is the distance from the body's middle to
    // the strike arc's tip, in skeleton units.
    property real phase
    property real range: 55

    function arc(context: var, x: real, y: real, radius: real, from: real, to: real, widths: var, colours: var): void {
        for (let index = 0; index < widths.length; index++) {
            context.beginPath();
            context.arc(x, y, radius, from, to);
            context.lineWidth = widths[index];
            context.strokeStyle = colours[index];
            context.stroke();
        }
    }

    function drawBody(context: var, joints: var): void {
        const limbs = [joints.rearLeg, joints.backArm, joints.leadLeg, joints.frontArm];
        const stroke = (limb, lineWidth, colour) => Brush.line(context, colour, lineWidth, ...limb);
        const halo = Qt.alpha(tint, 0.14), shade = Qt.darker(tint, 1.55);
        limbs.forEach(limb => stroke(limb, 14, halo));
        limbs.slice(0, 2).forEach(limb => stroke(limb, 7, shade));
        stroke(joints.leadLeg, 7.5, tint);

        context.save();
        context.translate(pose.hipX, pose.hipY);
        context.rotate(-pose.lean * Math.PI / 180);
        const torso = [[-8, -3], [8, -3], [7, 10], [14, 31], [7, 36], [-7, 36], [-14, 31], [-7, 10]];
        Brush.outlined(context, tint, halo, 7, ...torso);
        stroke([[-7, 29], [1, 20], [8, 29]], 2.4, accent);
        stroke([[-7, 5], [7, 5]], 3, shade);
        context.restore();

        context.save();
        context.translate(joints.head[0], joints.head[1]);
        context.rotate(-(pose.lean + pose.nod) * Math.PI / 360);
        arc(context, 0, 0, 7, 0, 2 * Math.PI, [14], [halo]);
        Brush.disc(context, tint, 0, 0, 10.5);
        stroke([[-1, 1], [8, 1]], 6, ShadowSkin.visor);
        stroke([[0, 1], [8, 1]], 2.8, accent);
        context.restore();

        stroke(joints.frontArm, 9, shade);
        stroke(joints.frontArm, 6.5, tint);
        for (const [x, y] of [joints.backArm[2], joints.frontArm[2]])
            Brush.disc(context, accent, x, y, 4.6);
    }

    onDrawn: (context, joints) => {
        context.lineCap = context.lineJoin = "round";
        drawBody(context, joints);
        if (guarding)
            arc(context, 4, 64, 26, -0.95, 1.05, [10, 5, 2.4], ShadowSkin.guardArc);
        if (phase > 0.8 && phase < 2.6) {
            context.globalAlpha = Math.min(1, (2.6 - phase) / 0.6);
            const sweep = Math.min(1, (phase - 0.5) / 0.8);
            arc(context, range - 36, 68, 34, 1.05 - 2.1 * sweep, 1.05, [13, 6.5, 2.8], ShadowSkin.strikeArc);
        }
    }
}
