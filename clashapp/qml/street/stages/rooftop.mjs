// Storm Rooftop: a helipad above the city, in rain and lightning.

import {across, band, box, glow, line, noise} from "../../Fight/brushes.mjs";
import {skyline} from "./downtown.mjs";

function bolt(context, colour, x, top, bottom, width, seed) {
    const points = [[x, top]];
    for (let y = top + 30; y < bottom; y += 30)
        points.push([points[points.length - 1][0] + 56 * (noise(y + seed) - 0.5), y]);
    line(context, Qt.alpha(colour, 0.16), width * 5, ...points);
    line(context, colour, width, ...points);
    return points;
}

function helipad(context, paint, y) {
    context.save();
    context.translate(0, y);
    context.scale(1, 0.17);
    context.strokeStyle = paint;
    context.lineWidth = 14;
    context.beginPath();
    context.arc(0, 0, 250, 0, 2 * Math.PI);
    context.stroke();
    for (const side of [-1, 1])
        line(context, paint, 22, [side * 56, -120], [side * 72, 120]);
    line(context, paint, 40, [-53, 0], [53, 0]);
    context.restore();
}

export function paint(context, palette, half, above, below) {
    const strike = -half * 0.42;
    band(context, half, -above, 0, palette.sky);
    glow(context, palette.flash, 0.55, strike, -340, 440, 340);
    const fork = bolt(context, palette.bolt, strike, -above, -60, 3.5, 1).slice(-8)[0];
    bolt(context, palette.bolt, fork[0], fork[1], fork[1] + 130, 1.5, 5);
    for (let row = 0; row < 4; row++)
        across(half, 170, (x, index) => glow(context, palette.cloud, 0.7, x + row * 60, -above + row * 55 + 40 * noise(index + row), 190, 60));
    skyline(context, palette.city, half, 31, 210, palette.city.farBuildings, 0.3, false);
    skyline(context, palette.city, half, 77, 130, palette.city.nearBuildings, 0.6, false);
    band(context, half, -120, 0, palette.haze);
    for (const y of [-58, -30])
        box(context, palette.steel, -half, y, 2 * half, 3);
    across(half, 90, (x, index) => {
        box(context, palette.steel, x - 2, -60, 4, 60);
        if (index % 3 === 1)
            glow(context, palette.city.beacon, 1, x, -64, 14);
    });
    band(context, half, 0, below, palette.roof);
    box(context, palette.flash, -half, 0, 2 * half, 1.5);
    helipad(context, palette.marking, 52);
    glow(context, palette.flash, 0.22, strike, 40, 300, 50);
    for (let drop = 0; drop < half * 0.5; drop++) {
        const x = (2 * noise(drop + 0.5) - 1) * half, y = below - (above + below) * noise(drop + 700);
        line(context, palette.rain, 1, [x, y], [x - 8, y + 30]);
    }
}
