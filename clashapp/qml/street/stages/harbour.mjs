// Dawn Harbour: a pier, cranes and a low sun on the water.

import {across, band, box, disc, glow, line, noise, paving, polygon, ridge} from "../../Fight/brushes.mjs";

function crane(context, paint, x, side) {
    for (const leg of [-34, 34])
        line(context, paint, 7, [x + leg, -66], [x + leg * 0.5, -250]);
    for (let y = -90; y > -230; y -= 46)
        line(context, paint, 3, [x - 30, y], [x + 26, y - 23], [x - 26, y - 46]);
    line(context, paint, 9, [x - side * 70, -254], [x + side * 190, -254]);
    line(context, paint, 2.5, [x - side * 66, -254], [x, -326], [x + side * 170, -254]);
    line(context, paint, 6, [x, -250], [x, -326]);
    line(context, paint, 2, [x + side * 140, -254], [x + side * 140, -196]);
    box(context, paint, x + side * 140 - 28, -196, 56, 24);
}

function containers(context, palette, x) {
    [[0, 0], [96, 0], [40, 1]].forEach(([aside, tier], index) => {
        const left = x + aside - 96, top = -44 * (tier + 1);
        box(context, palette.containers[(index + (x > 0)) % palette.containers.length], left, top, 93, 43);
        for (let rib = 6; rib < 90; rib += 9)
            box(context, palette.seam, left + rib, top + 4, 2, 35);
    });
}

export function paint(context, palette, half, above, below) {
    const sunX = -half * 0.12, shore = -66;
    band(context, half, -above, shore, palette.sky);
    glow(context, palette.sunGlow, 0.75, sunX, shore - 40, 420, 260);
    disc(context, palette.sun, sunX, shore - 36, 58);
    across(half, 210, (x, index) => glow(context, palette.cloud, 0.4, x, -190 - 220 * noise(index), 210, 15));
    ridge(context, palette.hills, half, shore, 120, -14, 44, 4);
    band(context, half, shore, 0, palette.sea);
    for (let y = shore + 3; y < -2; y += 5) {
        const wide = (70 + (y - shore) * 2) * (0.5 + noise(y));
        box(context, Qt.alpha(palette.sun, 0.55), sunX - wide / 2 + 20 * noise(y + 7) - 10, y, wide, 1.6);
    }
    across(half, 170, (x, index) => {
        const y = -280 - 110 * noise(index + 40);
        line(context, palette.steel, 2, [x - 9, y - 4], [x, y], [x + 9, y - 5]);
    });
    for (const side of [-1, 1]) {
        const x = side * Math.max(half * 0.7, 260);
        polygon(context, palette.steel, [x - 130, shore + 8], [x + 130, shore + 8], [x + 150, shore - 8], [x - 150, shore - 8]);
        crane(context, palette.steel, x, -side);
        containers(context, palette, side * Math.max(half * 0.88, 300));
    }
    band(context, half, 0, below, palette.pier);
    paving(context, palette.seam, half, below, 58);
    glow(context, palette.sunGlow, 0.25, sunX, 30, 420, 60);
    box(context, palette.edge, -half, 0, 2 * half, 3);
    across(half, 230, x => {
        box(context, palette.steel, x + 108, -22, 14, 26);
        box(context, palette.steel, x + 104, -26, 22, 7);
    });
}
