// What is drawn round a fighter for a move, in the rules' units: facing right, feet at 0, y upward.
// A move's phase runs from 0 to 1 in the wind-up, to 2 while it can hit, and to 3 as it recovers.
import {arc, curve, disc, line, noise, outlined, polygon, star, swish} from "../Fight/brushes.mjs";

// How far `value` has come between two marks, from 0 to 1.
function ramp(value, from, to) {
    return Math.max(0, Math.min(1, (value - from) / (to - from)));
}

// Two jaws that close on the end of the reach.
function grasp(context, {phase, tip, low, high, accent, ink, flash}) {
    const middle = (low + high) / 2, half = (high - low) / 2 + 8, start = Math.max(12, tip - 66);
    const closed = 0.75 + 0.25 * ramp(phase, 0.8, 1.5);
    for (const side of [1, -1]) {
        const jaw = curve(12, share => {
            const angle = Math.PI * 0.68 * (1 - share * closed);
            return [start + (tip - start) * (0.42 + 0.58 * Math.cos(angle)), middle + side * half * Math.sin(angle)];
        });
        swish(context, ink, 17, jaw);
        swish(context, accent, 12, jaw);
        swish(context, flash, 4, jaw);
    }
    if (phase >= 1)
        outlined(context, flash, ink, 3, ...star(tip - 6, middle, 4, 13, 4));
}

function flames(context, {phase, tip, high, body, accent, shot, flash}) {
    const tongue = (paint, x, top, width, length, seed) => {
        const lick = index => length * (0.7 + 0.3 * noise(seed + index + Math.floor(phase * 8)));
        polygon(
            context, paint, [x, top], [x + width * 0.75, top - width * 0.6], [x + width, top - width * 1.5],
            [x + width * 0.6, top - lick(1) * 0.8], [x + width * 0.25, top - length * 0.5],
            [x - width * 0.3, top - lick(2)], [x - width * 0.5, top - length * 0.45],
            [x - width * 1.2, top - lick(3) * 0.75], [x - width, top - width * 1.2],
            [x - width * 0.6, top - width * 0.45]
        );
    };
    tongue(Qt.alpha(body, 0.85), tip - 29, high + 10, 29, 190, 0);
    tongue(shot, tip - 28, high + 2, 21, 145, 4);
    tongue(accent, tip - 28, high - 7, 14, 100, 8);
    tongue(flash, tip - 28, high - 14, 7, 46, 12);
    for (let ember = 0; ember < 6; ember++) {
        const x = -34 + 20 * ember, y = 70 * noise(ember + 2) + 30 - 22 * phase;
        polygon(context, ember % 2 ? accent : shot, ...star(x, y, 2, 8, 4, Math.PI / 2));
    }
}

// Rings of wind that widen toward the top.
function funnel(context, {phase, tip, low, high, accent, shot, flash}, middle, count, turns) {
    const radius = share => (tip - middle) * (0.45 + 0.55 * share);
    const level = share => low + 12 + (high - low - 28) * share;
    const sway = share => middle + 5 * Math.sin(phase * turns / 2 + share * 5);
    const side = way => curve(4, share => [sway(share) + way * radius(share) * 0.9, level(share)]);
    polygon(context, Qt.alpha(shot, 0.16), ...side(1), ...side(-1).reverse());
    for (let ring = 0; ring < count; ring++) {
        const up = ring / (count - 1), start = phase * turns + ring * 2.3;
        swish(context, ring % 4 === 2 ? accent : ring % 2 ? flash : shot, 6 + 5 * up, curve(14, share => {
            const angle = start + share * 4.6;
            return [sway(up) + radius(up) * Math.cos(angle), level(up) + (7 + 8 * up) * Math.sin(angle)];
        }));
    }
}

function sparks(context, {phase, tip, low, high, accent, shot, ink, flash}) {
    if (phase >= 1) {
        const middle = (low + high) / 2, at = (share, y) => [30 + (tip - 30) * share, middle + y * (high - low) / 2];
        const bolt = [at(0, 0.3), at(0.6, 1), at(0.55, 0.3), at(1.05, 0), at(0.4, -1), at(0.45, -0.2)];
        outlined(context, accent, ink, 3, ...bolt);
        return;
    }
    const spread = Math.abs(phase - 0.5) / 0.32;
    if (spread >= 1)
        return;
    const bolt = curve(8, (share, index) => [(index % 2 ? 11 : -11) * noise(index + phase), 184 * share]);
    swish(context, shot, 26 * (1 - spread), bolt);
    swish(context, flash, 10 * (1 - spread), bolt);
    for (let spark = 0; spark < 12; spark++) {
        const x = (spark % 2 ? 1 : -1) * (14 + 26 * noise(spark) + 30 * spread), size = 13 * (1 - spread * 0.8);
        polygon(context, spark % 3 ? shot : flash, ...star(x, 12 + 13 * spark, 4, size, size / 4));
    }
}

function mirror(context, {phase, body, accent, shot, flash}) {
    const grown = 0.4 + 0.6 * ramp(phase, 0.3, 1), broken = ramp(phase, 2, 2.3);
    const at = (x, y) => [56 + x * grown, 88 + y * grown];
    if (broken > 0) {
        for (let shard = 0; shard < 9; shard++) {
            const x = 56 + (noise(shard) - 0.5) * (30 + 30 * broken), y = 30 + 16 * shard - 24 * broken;
            polygon(context, shard % 2 ? accent : body, ...star(x, y, 2, 11, 4, shard));
        }
        return;
    }
    const rim = [at(0, 88), at(21, 54), at(21, -54), at(0, -88), at(-15, -54), at(-15, 54)];
    polygon(context, Qt.alpha(body, 0.6), ...rim);
    polygon(context, Qt.alpha(shot, 0.7), rim[0], rim[1], rim[2], rim[3], at(7, -50), at(7, 50));
    const glint = 34 - 72 * ramp(phase, 1, 2);
    polygon(context, flash, at(-15, glint - 12), at(21, glint + 10), at(21, glint + 19), at(-15, glint - 3));
    line(context, accent, 3.5, ...rim, rim[0]);
    polygon(context, flash, ...star(...rim[1], 4, 13, 3));
}

function chain(context, {phase, tip, low, high, hand, accent, shot, ink}) {
    const out = ramp(phase, 0.7, 1) - ramp(phase, 2, 2.45), half = (high - low) / 2;
    // Before the throw, the hook whirls above the hand.
    const whirl = phase < 0.7 ? 22 : 0;
    const x = hand[0] + (tip - 20 - hand[0]) * out + whirl * Math.cos(phase * 20);
    const y = hand[1] + (low + half - hand[1]) * out + whirl * Math.sin(phase * 20);
    const slack = phase >= 1 && phase < 2 ? 0 : 12 * out;
    const links = curve(Math.max(1, Math.round(Math.abs(x - hand[0]) / 12)), share =>
        [hand[0] + (x - hand[0]) * share, hand[1] + (y - hand[1]) * share + slack * Math.sin(share * 2 * Math.PI)]);
    swish(context, Qt.alpha(shot, 0.3), 2 * half * out, links);
    line(context, ink, 7, ...links);
    line(context, shot, 3.5, ...links);
    links.filter((link, index) => index % 2).forEach(link => {
        disc(context, ink, ...link, 7.5);
        arc(context, shot, 3, ...link, 5.5);
    });
    const claw = [[22, 0], [6, 16], [-16, 21], [0, 9], [-8, 0], [0, -9], [-16, -21], [6, -16]];
    outlined(context, accent, ink, 4, ...claw.map(point => [x + point[0], y + point[1]]));
}

function vine(context, {phase, tip, low, high, hand, body, accent, shot, ink}) {
    const out = ramp(phase, 0.6, 1) - ramp(phase, 2.1, 2.6), middle = (low + high) / 2;
    const end = phase < 1
        ? [hand[0] - 50 + (tip + 40 - hand[0]) * out, hand[1] - 50 + (middle + 50 - hand[1]) * out]
        : [hand[0] + (tip - 10 - hand[0]) * out, hand[1] + (middle - hand[1]) * out];
    const stem = curve(20, share => [
        hand[0] + (end[0] - hand[0]) * share,
        hand[1] + (end[1] - hand[1]) * share + 16 * Math.sin(Math.PI * share) * Math.sin(share * 10 - phase * 5)
    ]);
    stem.forEach(([x, y], index) => {
        const side = index % 4 === 0 ? 1 : -1;
        if (index % 2 === 0 && index > 0 && index < 20)
            outlined(context, shot, ink, 2.5, [x - 4, y], [x - 7, y + side * 14], [x + 5, y]);
    });
    line(context, ink, 9, ...stem);
    line(context, body, 5.5, ...stem);
    outlined(context, accent, ink, 3, ...star(...end, 7, 8 + 9 * out, 4 + 4 * out, phase));
}

// A seed that is tossed toward where the trap appears.
function sowing(context, {phase, hand, accent, shot, ink}) {
    const flown = ramp(phase, 0.6, 1);
    const at = share =>
        [hand[0] + (192 - hand[0]) * share, hand[1] * (1 - share) + 20 * share + 50 * Math.sin(Math.PI * share)];
    if (flown > 0)
        swish(context, Qt.alpha(shot, 0.8), 6, curve(10, share => at(flown * share)));
    if (flown < 1)
        outlined(context, accent, ink, 3, ...star(...at(flown), 6, 10, 6, phase * 6));
}

// The armour glints in the wind-up, and then ploughs ahead.
function ram(context, {phase, tip, low, high, body, accent, shot, ink, flash}) {
    const middle = (low + high) / 2, half = (high - low) / 2 + 10;
    const bow = back =>
        curve(10, share => [tip + 4 - back - 40 * (2 * share - 1) ** 2, middle + half * (2 * share - 1)]);
    for (let puff = 0; puff < 4; puff++) {
        const age = (phase * 2 + puff / 4) % 1;
        disc(context, Qt.alpha(body, 0.7 * (1 - age)), -36 - 60 * age, 8 + 14 * age, 7 + 11 * age);
    }
    if (phase < 1) {
        swish(context, Qt.alpha(accent, 0.3 + 0.5 * phase), 9, bow(6));
        return;
    }
    swish(context, ink, 21, bow(0));
    swish(context, accent, 16, bow(0));
    swish(context, flash, 5, bow(-2));
    for (let streak = 0; streak < 4; streak++) {
        const x = -34 - 26 * noise(streak + Math.floor(phase * 9)), y = 46 + 26 * streak;
        swish(context, shot, 5, curve(2, share => [x - 56 * share, y]));
    }
}

const grab = {draw: grasp, from: 0.8, until: 2.6, behind: 20, above: 156};

// By pose. An effect shows `from` one phase `until` another. It may draw `behind`, `above` and `below`
// the feet, and `beyond` the move's reach. `breadth` gives the body's width at a phase.
export const byPose = {
    throw: grab,
    hug: grab,
    soar: {
        draw: (context, move) => move.airy ? funnel(context, move, 14, 6, 7) : flames(context, move),
        from: 0.9, until: 2.3, behind: 66, above: 204, below: 24
    },
    warp: {
        draw: sparks, from: 0.18, until: 2.5, behind: 84, above: 190,
        breadth: phase => ramp(Math.abs(phase - 0.5), 0.1, 0.26)
    },
    parry: {draw: mirror, from: 0.3, until: 2.3, behind: 0, above: 182, beyond: 100},
    hook: {draw: chain, from: 0.1, until: 2.5, behind: 112, above: 196},
    charge: {draw: ram, from: 0.1, until: 2.25, behind: 120, above: 156},
    lash: {draw: vine, from: 0.1, until: 2.6, behind: 126, above: 196, beyond: 52},
    plant: {draw: sowing, from: 0.1, until: 2.2, behind: 0, above: 180, beyond: 206},
    spin: {
        draw: (context, move) => funnel(context, move, 0, 9, 22), from: 0.6, until: 2.3, behind: 104, above: 258,
        breadth: phase => phase > 1 && phase < 2 ? [1, 0.5, -0.5, -1, -0.5, 0.5][Math.floor(phase * 24) % 6] : 1
    }
};
