// Lantern Market: stalls under tiled roofs, and strings of lanterns.

import {across, band, box, disc, glow, line, noise, paving, polygon, stars} from "../../Fight/brushes.mjs";

function roof(context, paint, x, y, wide) {
    const eave = side => [[x + side * wide * 0.28, y - 34], [x + side * wide * 0.48, y - 9], [x + side * wide * 0.62, y - 14]];
    polygon(context, paint, ...eave(-1), [x - wide * 0.5, y + 2], [x + wide * 0.5, y + 2], ...eave(1).reverse());
}

function pagoda(context, palette, x, tiers) {
    for (let tier = 0; tier < tiers; tier++) {
        const wide = 190 - tier * 26, y = -150 - tier * 62;
        box(context, palette.far, x - wide * 0.34, y, wide * 0.68, tier ? 62 : 150);
        box(context, Qt.alpha(palette.light, 0.4), x - 9, y + 8, 18, 16);
        roof(context, palette.far, x, y, wide);
    }
}

function stall(context, palette, x, index) {
    box(context, palette.wood, x - 84, -128, 168, 128);
    glow(context, palette.light, 0.6, x, -70, 110, 66);
    for (let good = 0; good < 7; good++)
        disc(context, palette.goods[(good + index) % palette.goods.length], x - 60 + good * 20, -47, 6 + 3 * noise(good + index));
    box(context, palette.counter, x - 84, -44, 168, 44);
    for (let stripe = 0; stripe < 8; stripe++) {
        const left = x - 92 + stripe * 23, colour = stripe % 2 ? palette.canvas : palette.awnings[index % palette.awnings.length];
        polygon(context, colour, [left + 6 - stripe * 1.5, -146], [left + 27.5 - stripe * 1.5, -146], [left + 23, -112], [left, -112]);
        disc(context, colour, left + 11.5, -113, 11.5);
    }
}

function lanterns(context, palette, half, top, span, size) {
    const height = x => top + 46 * Math.abs(Math.sin(x / span * Math.PI)), cord = [];
    across(half, 20, x => cord.push([x, height(x)]));
    line(context, palette.wood, 1.5, ...cord);
    across(half, size * 6, (x, index) => {
        const colour = palette.lanterns[index % palette.lanterns.length], y = height(x) + size + 3;
        glow(context, colour, 0.55, x, y, size * 4);
        disc(context, colour, x, y, size);
        glow(context, palette.light, 0.9, x, y, size);
        for (const end of [-1, 1])
            box(context, palette.wood, x - size * 0.4, y + end * size - 2, size * 0.8, 4);
    });
}

export function paint(context, palette, half, above, below) {
    band(context, half, -above, 0, palette.sky);
    stars(context, palette.canvas, 40, half, above);
    across(half, 330, (x, index) => pagoda(context, palette, x + 70, 2 + index % 3));
    across(half, 206, (x, index) => stall(context, palette, x, index));
    band(context, half, -170, 0, palette.haze);
    lanterns(context, palette, half, -290, 420, 10);
    lanterns(context, palette, half, -400, 640, 15);
    band(context, half, 0, below, palette.ground);
    paving(context, palette.seam, half, below, 74);
    across(half, 206, x => glow(context, palette.light, 0.2, x, 24, 130, 40));
}
