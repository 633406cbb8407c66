// The projectiles that are no glowing ball, by their `look`. Each flies to the right, with y upward,
// and its hit box has a radius of 100. `draw` is called once: `turn` and `swell` move the picture.
import {arc, curve, disc, outlined, polygon, star, swish} from "../Fight/brushes.mjs";

// An open flytrap round a bud.
function seed(context, {body, accent, shot, ink, flash}) {
    outlined(context, accent, ink, 12, ...star(0, 12, 9, 66, 42, Math.PI / 2));
    disc(context, flash, 0, 16, 16);
    for (const side of [1, -1]) {
        const mirrored = points => points.map(([x, y]) => [side * x, y]);
        outlined(context, shot, ink, 12, ...mirrored([
            [0, -74], [62, -66], [102, -18], [106, 70], [84, 30], [62, 42], [66, 2], [38, 8], [40, -24], [0, -24]
        ]));
        const underside = [[0, -74], [62, -66], [102, -18], [106, 70], [86, -10], [54, -44], [0, -50]];
        polygon(context, body, ...mirrored(underside));
    }
}

function wheel(context, {body, accent, shot, ink}) {
    outlined(context, shot, ink, 6, ...star(0, 0, 16, 108, 76));
    disc(context, ink, 0, 0, 84);
    disc(context, Qt.darker(body, 2.6), 0, 0, 80);
    for (let stem = 0; stem < 7; stem++) {
        const angle = stem * 2 * Math.PI / 7;
        const ring = [30 * Math.cos(angle), 30 * Math.sin(angle), 52, angle - 1.9, angle + 1.9];
        arc(context, ink, 16, ...ring);
        arc(context, stem % 2 ? shot : body, 9, ...ring);
    }
    for (let bloom = 0; bloom < 3; bloom++) {
        const angle = bloom * 2 * Math.PI / 3;
        outlined(context, accent, ink, 6, ...star(54 * Math.cos(angle), 54 * Math.sin(angle), 7, 21, 11));
    }
}

function gust(context, {accent, shot, flash}) {
    const crescent = (front, half) =>
        curve(12, share => [front - half * 0.7 * (2 * share - 1) ** 2, half * (2 * share - 1)]);
    swish(context, Qt.alpha(shot, 0.45), 22, crescent(-34, 58));
    swish(context, Qt.alpha(shot, 0.75), 28, crescent(24, 82));
    swish(context, shot, 38, crescent(82, 104));
    swish(context, flash, 14, crescent(88, 92));
    for (const [y, front, paint] of [[46, -30, flash], [0, -56, accent], [-44, -24, flash]])
        swish(context, paint, 10, curve(6, share => [front - 130 * share, y + 8 * Math.sin(share * 6)]));
}

// `behind` is how far the picture reaches back, in radii.
export const byLook = {
    seed: {draw: seed, behind: 1.2, turn: 0, swell: 0.06},
    wheel: {draw: wheel, behind: 1.2, turn: 340, swell: 0},
    gust: {draw: gust, behind: 2, turn: 0, swell: 0.08}
};
