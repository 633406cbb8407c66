// Downtown: a street under a night skyline. Each stage is painted in the rules' units, with the
// origin in the middle of the horizon.

import {band, box, disc, glow, noise, polygon, stars, stops} from "../../Fight/brushes.mjs";

function sky(context, palette, half, above) {
    band(context, half, -above, 0, palette.sky);
    stars(context, palette.star, 70, half, above);
    const x = half * 0.74, y = -Math.max(380, above * 0.56);
    glow(context, palette.moonGlow, 0.5, x, y, 150);
    disc(context, palette.moon, x, y, 34);
    for (const [across, down, radius] of [[-11, -9, 7], [12, 6, 9], [-8, 16, 4], [9, -17, 3]])
        disc(context, palette.crater, x + across, y + down, radius);
    for (let cloud = 0; cloud < 5; cloud++)
        glow(
            context,
            palette.cloud,
            0.24,
            x - 40 - cloud * half * 0.42,
            y + 26 - 70 * noise(cloud + 3) * Math.sign(cloud),
            190,
            20
        );
}

function roof(context, palette, paint, kind, x, top, wide) {
    const middle = x + wide / 2;
    if (kind === 0) {
        box(context, paint, x + wide * 0.2, top - 20, wide * 0.6, 20);
        box(context, paint, middle - 1.5, top - 62, 3, 42);
        glow(context, palette.beacon, 0.9, middle, top - 63, 9);
    } else if (kind === 1) {
        for (const leg of [-11, 8])
            box(context, paint, middle + leg, top - 10, 3, 10);
        polygon(
            context,
            paint,
            [middle - 14, top - 10],
            [middle - 14, top - 32],
            [middle, top - 42],
            [middle + 14, top - 32],
            [middle + 14, top - 10]
        );
    } else if (kind === 2) {
        polygon(context, paint, [x, top], [x + wide, top], [x + wide, top - 34]);
    }
}

function sign(context, palette, colour, x, y) {
    glow(context, colour, 0.4, x, y + 30, 44, 74);
    box(context, palette.signBoard, x - 9, y, 18, 62);
    context.strokeStyle = colour;
    context.lineWidth = 1.5;
    context.strokeRect(x - 9, y, 18, 62);
    for (let mark = 0; mark < 4; mark++)
        box(context, colour, x - 4, y + 8 + mark * 13, 8, mark % 2 ? 3 : 7);
}

export function skyline(context, palette, half, seed, tallest, paint, lit, signs) {
    for (let index = 0, x = -half - 20; x < half; index++) {
        const wide = 70 + 20 * Math.floor(4 * noise(seed + index));
        const top = -tallest * (0.45 + 0.55 * noise(seed + 50 + index));
        box(context, paint, x, top, wide, -top);
        box(context, Qt.alpha(palette.buildingEdge, lit / 5), x + wide - 2, top, 2, -top);
        roof(context, palette, paint, (index + seed) % 5, x, top, wide);
        for (let y = top + 16; y < -30; y += 24) {
            for (let across = 11; across < wide - 12; across += 20) {
                const roll = noise(seed + index * 97 + Math.round(y) * 13 + across);
                if (roll > 0.7)
                    box(
                        context,
                        Qt.alpha(roll > 0.92 ? palette.coolWindow : palette.warmWindow, lit * roll),
                        x + across,
                        y,
                        8,
                        11
                    );
            }
        }
        if (signs && index % 3 === 1 && top < -200)
            sign(context, palette, palette.neon[(index - 1) / 3 % palette.neon.length], x + 18, top + 14);
        x += wide + 4 + 12 * noise(seed + 99 + index);
    }
}

function lamp(context, palette, x, side) {
    const bulb = x - side * 44, top = -262;
    polygon(
        context,
        stops(context.createLinearGradient(0, top, 0, 30), palette.lampBeam),
        [bulb - 12, top],
        [bulb + 12, top],
        [bulb + 130, 30],
        [bulb - 130, 30]
    );
    glow(context, palette.lampGlow, 0.3, bulb, 34, 250, 44);
    box(context, palette.lampPost, x - 3, top - 10, 6, 14 - top);
    box(context, palette.lampPost, x - 7, -26, 14, 32);
    box(context, palette.lampPost, Math.min(x, bulb - 16), top - 10, 60, 7);
    glow(context, palette.lampGlow, 0.8, bulb, top, 54);
    box(context, palette.lampBulb, bulb - 13, top - 3, 26, 5);
}

// `half` is half of the width, and `above` and `below` the room on each side of the horizon.
export function paint(context, palette, half, above, below) {
    sky(context, palette, half, above);
    skyline(context, palette, half, 1, 390, palette.farBuildings, 0.18, false);
    skyline(context, palette, half, 702, 280, palette.nearBuildings, 0.5, true);
    band(context, half, -130, 0, palette.haze);
    band(context, half, 0, below, palette.road);
    box(context, palette.kerb, -half, 0, 2 * half, 2);
    for (let x = -Math.ceil(half / 150) * 150; x < half; x += 150)
        box(context, palette.roadMarking, x - 39, 78, 78, 7);
    for (const side of [-1, 1])
        lamp(context, palette, side * Math.max(half * 0.62, 250), side);
}
