// Desert Highway: mesas, cacti and telegraph poles at sunset.

import {across, band, box, disc, glow, line, noise, polygon, ridge} from "../../Fight/brushes.mjs";

function mesa(context, paint, strata, x, wide, high) {
    const side = way => [[x + way * wide, 0], [x + way * wide * 0.62, -high * 0.42], [x + way * wide * 0.54, -high]];
    polygon(context, paint, ...side(-1), ...side(1).reverse());
    for (const share of [0.56, 0.72, 0.9])
        box(context, strata, x - wide * 0.55, -high * share, wide * 1.1, 4);
}

function cactus(context, paint, x, high) {
    context.lineCap = context.lineJoin = "round";
    line(context, paint, high * 0.14, [x, -4], [x, -high]);
    for (const [side, share] of [[-1, 0.42], [1, 0.56]]) {
        const arm = x + side * high * 0.24;
        line(context, paint, high * 0.1, [x, -high * share], [arm, -high * share], [arm, -high * (share + 0.28)]);
    }
    context.lineCap = "butt";
}

export function paint(context, palette, half, above, below) {
    band(context, half, -above, 0, palette.sky);
    glow(context, palette.sunGlow, 0.7, half * 0.3, -190, 380);
    disc(context, palette.sun, half * 0.3, -190, 92);
    across(half, 260, (x, index) => glow(context, palette.cloud, 0.45, x, -230 - 200 * noise(index + 3), 240, 12));
    across(half, 300, (x, index) => mesa(context, palette.farRock, palette.strata, x - 90, 110 + 80 * noise(index), 110 + 90 * noise(index + 9)));
    for (const side of [-1, 1])
        mesa(context, palette.nearRock, palette.strata, side * Math.max(half * 0.86, 330), 230, 270 + side * 30);
    ridge(context, palette.dunes, half, 0, 130, 14, 44, 8);
    across(half, 250, (x, index) => cactus(context, palette.shade, x + 150 * noise(index), 54 + 60 * noise(index + 5)));
    const wire = [];
    across(half, 20, x => wire.push([x + 210, -226 + 30 * Math.abs(Math.sin(x / 420 * Math.PI))]));
    line(context, palette.shade, 1.2, ...wire);
    across(half, 420, x => {
        box(context, palette.shade, x + 207, -244, 6, 244);
        box(context, palette.shade, x + 184, -228, 52, 5);
    });
    band(context, half, 0, below, palette.road);
    box(context, palette.verge, -half, 0, 2 * half, 5);
    across(half, 150, x => box(context, palette.marking, x - 39, 78, 78, 7));
}
