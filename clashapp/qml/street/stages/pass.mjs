// Aurora Pass: snow, pines and peaks under the northern lights.

import {across, band, box, glow, noise, polygon, ridge, stars, stops} from "../../Fight/brushes.mjs";

function aurora(context, colour, half, middle, seed) {
    across(half, 6, (x, index) => {
        const foot = middle + 46 * Math.sin(x / 190 + seed) + 16 * Math.sin(x / 61 + seed * 2);
        const high = 130 + 50 * Math.sin(x / 47 + seed) + 24 * noise(index), strength = 0.3 + 0.16 * Math.sin(x / 130 + seed * 3);
        const shades = [0, 0.3, 0.6, 1, 0].map(share => Qt.alpha(colour, share * strength));
        box(context, stops(context.createLinearGradient(0, foot - high, 0, foot), shades), x, foot - high, 6, high);
    });
}

function peaks(context, palette, paint, half, gap, highest, seed) {
    const points = ridge(context, paint, half, 0, gap, highest * 0.3, highest, seed);
    points.slice(1, -1).forEach(([x, y], index) => {
        const towards = ([toX, toY]) => [x + (toX - x) * 0.42, y + (toY - y) * 0.42];
        const left = towards(points[index]), right = towards(points[index + 2]);
        if (y < left[1] && y < right[1])
            polygon(context, palette.cap, [x, y], left, [x - 12, left[1] - 12], [x + 2, y + (right[1] - y) * 1.3], [x + 16, right[1] - 10], right);
    });
}

function pine(context, palette, x, high) {
    for (let tier = 0; tier < 4; tier++) {
        const top = -high * (0.45 + tier * 0.185), wide = high * (0.26 - tier * 0.045), foot = top + high * 0.42 - tier * high * 0.03;
        polygon(context, palette.pine, [x, top], [x - wide, foot], [x + wide, foot]);
        polygon(context, palette.cap, [x, top], [x + wide * 0.55, foot - 6], [x + wide, foot]);
    }
}

export function paint(context, palette, half, above, below) {
    band(context, half, -above, 0, palette.sky);
    stars(context, palette.snow[0], 120, half, above);
    palette.aurora.forEach((colour, index) => aurora(context, colour, half, -280 - index * 90, index * 2 + 1));
    peaks(context, palette, palette.farRock, half, 150, 300, 2);
    peaks(context, palette, palette.nearRock, half, 110, 170, 11);
    band(context, half, -90, 0, palette.haze);
    across(half, 62, (x, index) => pine(context, palette, x + 40 * noise(index), (50 + 40 * noise(index + 2)) * (1 + (x / 480) ** 2 * 0.8)));
    band(context, half, 0, below, palette.snow);
    across(half, 190, (x, index) => glow(context, palette.aurora[0], 0.14, x, 20 + 70 * noise(index), 170, 16));
}
