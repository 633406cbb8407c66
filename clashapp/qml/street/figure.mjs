// Draws a row of builds.mjs on a posed skeleton.
import * as Brush from "../Fight/brushes.mjs";

export function paintsOf(body, accent, ink) {
    return {
        body, accent, ink,
        light: Qt.lighter(body, 1.12), crest: Qt.lighter(body, 1.1), side: Qt.darker(body, 1.22),
        shade: Qt.darker(body, 1.5), deep: Qt.darker(body, 1.9),
        ribbon: Qt.darker(accent, 1.2), backHand: Qt.darker(accent, 1.25), backFoot: Qt.darker(accent, 1.4)
    };
}

export function draw(context, build, paints, pose, joints, time) {
    const ink = paints.ink, flutter = 3 * Math.sin(time * 9), trail = pose.lean * 0.3;
    const block = (colour, x, y, width, height) => {
        Brush.box(context, ink, x - 1.2, y - 1.2, width + 2.4, height + 2.4);
        Brush.box(context, colour, x, y, width, height);
    };
    const ball = (colour, x, y, radius) => {
        Brush.disc(context, ink, x, y, radius + 1.2);
        Brush.disc(context, colour, x, y, radius);
    };
    const blown = point => point.length > 2 ? [point[0], point[1] + trail * point[2] + flutter * point[3]] : point;
    const part = ({paint, box, ring, points, flat}) => {
        if (ring) {
            Brush.arc(context, ink, 5, ...ring);
            Brush.arc(context, paints[paint], 2.6, ...ring);
        } else if (box && flat) {
            Brush.box(context, paints[paint], ...box);
        } else if (box) {
            block(paints[paint], ...box);
        } else if (flat) {
            Brush.polygon(context, paints[paint], ...points.map(blown));
        } else {
            Brush.outlined(context, paints[paint], ink, 2.4, ...points.map(blown));
        }
    };
    const enter = ([x, y], degrees) => {
        context.save();
        context.translate(x, y);
        context.rotate(-degrees * Math.PI / 180);
    };
    const wear = (parts, origin, degrees) => {
        if (parts.length === 0)
            return;
        enter(origin, degrees);
        parts.forEach(part);
        context.restore();
    };
    const limb = (points, width, colour, size, end, round) => {
        const [x, y] = points[2];
        Brush.line(context, ink, width + 2.4, ...points);
        Brush.line(context, colour, width, ...points);
        if (round)
            ball(end, x, y, size * 0.55);
        else
            block(end, x - size * 0.55, y - size * 0.45, size * 1.25, size * 0.95);
    };
    const arm = (points, colour, hand) => {
        if (build.sleeve) {
            const [, elbow, wrist] = points, hanging = ([x, y], share) => [x - 2, y - build.sleeve * share];
            const between = [(elbow[0] + wrist[0]) / 2, (elbow[1] + wrist[1]) / 2];
            const feathers = [hanging(wrist, 1.3), hanging(between, 0.7), hanging(elbow, 1), hanging(points[0], 0.5)];
            Brush.outlined(context, paints.side, ink, 2.4, ...points, ...feathers);
        }
        limb(points, build.armWidth, colour, build.fist, hand, build.gloves);
    };

    context.lineJoin = "bevel";
    if (build.cloak.length > 0) {
        // A cloak hangs from the neck. It gathers in a crouch, and lies flat under a fallen fighter.
        const neck = joints.hip.map((hip, axis) => hip + (joints.head[axis] - hip) * build.spine / build.neck);
        enter(neck, pose.lean * (pose.lean > 0 ? 0.8 : 0.15));
        context.scale(1 - pose.topple / 130, Math.min(1, neck[1] / (build.spine + 43)));
        context.translate(0, -build.spine);
        build.cloak.forEach(part);
        context.restore();
    }
    arm(joints.backArm, paints.shade, paints.backHand);
    limb(joints.rearLeg, build.legWidth, paints.deep, build.foot, paints.backFoot);
    limb(joints.leadLeg, build.legWidth, paints.shade, build.foot, paints.accent);
    wear(build.trunk, joints.hip, pose.lean);

    enter(joints.head, (pose.lean + pose.nod) / 2);
    build.crest.forEach(part);
    ball(paints.accent, 0, 0, build.head);
    Brush.box(context, ink, -3, -2, build.head + 3.5, 6.5);
    Brush.box(context, paints.body, build.head - 7.5, 0.2, 5, 2);
    build.hat.forEach(part);
    context.restore();

    arm(joints.frontArm, paints.light, paints.accent);
    wear(build.pad, joints.frontArm[0], 0);
}
