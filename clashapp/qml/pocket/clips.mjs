// A creature's animations. Each key is a time in milliseconds and the pose then; whatever a pose
// leaves out is at rest. The controller shows Strike's hit at 260 ms and Burst's at 620 ms.
//
// reach: toward the rival, as a share of the way. lift, side: units. pitch, roll, spin: degrees.
// squash, jaw, spread, fold, shut, flash, white and gone run from 0 to 1.
// A key is eased into, unless it is marked `steady`.
const steady = true;

const charge = [
    [330, {reach: -0.08, lift: 0.55, pitch: -22, squash: -0.12, spread: 1, shut: 1}],
    [430, {reach: 0.07, lift: 0.3, pitch: 16, jaw: 1, spread: 0.6}],
    [680, {reach: 0.02, lift: 0.25, pitch: 12, jaw: 1, spread: 0.4}]
];

const lunge = [
    [150, {reach: -0.1, pitch: -14, squash: 0.16, spread: 0.8}],
    [260, {reach: 0.62, lift: 0.3, pitch: 26, jaw: 1, squash: -0.1}],
    [340, {reach: 0.58, pitch: 18, jaw: 0.2}],
    [620, {}]
];

// The ways to strike, of which a gait names one. They all keep the same time.
const lunges = {
    bite: lunge,
    butt: [
        [150, {reach: -0.16, lift: 0.15, pitch: -20}],
        [260, {reach: 0.56, pitch: 24, squash: 0.1, shut: 1}],
        [340, {reach: 0.44, lift: 0.2, pitch: 6, shut: 1}],
        [620, {}]
    ],
    pounce: [
        [100, {reach: -0.06, pitch: 10, squash: 0.26}],
        [190, {reach: 0.3, lift: 0.8, pitch: -12, squash: -0.12, spread: 1}, steady],
        [260, {reach: 0.62, lift: 0.25, pitch: 26, jaw: 1}, steady],
        [340, {reach: 0.58, squash: 0.2}],
        [480, {reach: 0.26, lift: 0.45}],
        [620, {}]
    ],
    dive: [
        [150, {reach: -0.08, lift: 0.55, pitch: -18, spread: 1}],
        [260, {reach: 0.62, lift: -0.1, pitch: 38, jaw: 1, fold: 0.4}],
        [400, {reach: 0.45, lift: 0.45, pitch: -10, spread: 1}],
        [620, {}]
    ],
    swipe: [
        [150, {reach: -0.06, spin: 35, roll: -8, spread: 1}],
        [260, {reach: 0.58, lift: 0.15, spin: -50, roll: 10, pitch: 16, jaw: 1, fold: 0.7}],
        [340, {reach: 0.54, spin: -58, pitch: 10, fold: 0.7}],
        [620, {}]
    ],
    whirl: [
        [110, {reach: -0.08, spin: -40, squash: 0.16}],
        [260, {reach: 0.6, lift: 0.3, spin: 300, spread: 1, jaw: 1}],
        [340, {reach: 0.55, spin: 360, pitch: 12}],
        [620, {spin: 360}]
    ],
    slide: [
        [130, {reach: -0.08, lift: 0.3, pitch: -14, spread: 1}],
        [260, {reach: 0.42, pitch: 66, spread: 1, jaw: 1}],
        [360, {reach: 0.44, pitch: 60, shut: 1}],
        [620, {}]
    ]
};

const tremble = Array.from({length: 10}, (_, step) => [
    55 * (step + 1),
    {roll: (step % 2 ? 1 : -1) * (2 + 0.4 * step), squash: 0.018 * step, fold: 0.1 * step, shut: step > 3 ? 1 : 0}
]);
// Where `evolve` ends and `evolved` starts.
const cocoon = {lift: 0.6, squash: -0.1, fold: 1, shut: 1, white: 1};

const clips = {
    evolve: [
        ...tremble,
        [800, {lift: 0.2, spin: 60, fold: 1, shut: 1, white: 0.15}, steady],
        [1050, {lift: 0.38, spin: 220, fold: 1, shut: 1, white: 0.35}, steady],
        [1300, {lift: 0.5, spin: 500, fold: 1, shut: 1, white: 0.65}, steady],
        [1550, Object.assign({}, cocoon, {lift: 0.57, spin: 900}), steady],
        [1800, Object.assign({spin: 1440}, cocoon), steady]
    ],
    evolved: [
        [0, cocoon],
        [160, {lift: 0.6, squash: -0.08, pitch: -14, spread: 1, white: 1}],
        [480, {lift: 0.55, pitch: -10, spread: 1, white: 0.1}],
        [640, {squash: 0.24, pitch: 10, spread: 0.3, shut: 1}],
        [820, {squash: -0.06, pitch: -16, spread: 1, jaw: 1}],
        [940, {roll: 3, pitch: -12, spread: 0.85, jaw: 1}],
        [1060, {roll: -3, pitch: -14, spread: 1, jaw: 1}],
        [1180, {pitch: -10, spread: 0.8, jaw: 0.9}],
        [1500, {}]
    ],
    strike: lunge,
    counter: lunge,
    signature: [
        [120, {squash: 0.25, fold: 1, shut: 1}],
        [360, {lift: 1, spin: -40, pitch: -20, squash: -0.15, spread: 1, flash: 0.7}],
        [470, {reach: 0.16, lift: 0.6, spin: 20, pitch: 22, jaw: 1, spread: 1}],
        [700, {reach: 0.1, pitch: 12, squash: 0.2, jaw: 1, spread: 0.5}],
        [1000, {}]
    ],
    cheer: [
        [140, {squash: 0.2}],
        [400, {lift: 0.8, roll: 8, spread: 1, jaw: 1, shut: 1, flash: 0.5}],
        [620, {squash: 0.2, jaw: 0.5}],
        [840, {lift: 0.4, roll: -8, spread: 1, jaw: 1}],
        [1100, {}]
    ],
    drowsy: [[260, {roll: 16, pitch: 12, shut: 1, jaw: 0.6}], [560, {roll: -10, shut: 1}], [800, {}]],
    burst: [...charge, [980, {}]],
    miss: [...charge, [860, {reach: 0.08, pitch: 32, roll: 14, squash: 0.15, shut: 1}], [1150, {}]],
    dodge: [[110, {side: 1, roll: -22, lift: 0.3}], [260, {side: 1, roll: -12}], [520, {}]],
    guard: [[140, {squash: 0.22, pitch: 14, fold: 1, shut: 1}], [420, {}]],
    heal: [[130, {squash: 0.18}], [340, {lift: 0.6, pitch: -14, spread: 1, shut: 1, jaw: 0.5}], [700, {}]],
    hit: [
        [0, {flash: 1}],
        [90, {reach: -0.13, pitch: -26, squash: 0.18, shut: 1, jaw: 0.7, flash: 0.8}],
        [240, {reach: -0.08, pitch: 8, shut: 1}],
        [440, {}]
    ],
    faint: [
        [160, {lift: 0.3, pitch: -24, shut: 1, jaw: 0.6}],
        [430, {roll: 82, lift: 0.35, shut: 1, jaw: 0.5}],
        [560, {roll: 76, lift: 0.35, shut: 1}],
        [740, {roll: 82, lift: 0.3, shut: 1, gone: 1, flash: 1}]
    ],
    switchOut: [[230, {reach: -0.15, lift: 0.9, spin: 200, gone: 1, flash: 1}]],
    switchIn: [
        [0, {lift: 1.3, spin: -300, gone: 1, flash: 1}],
        [240, {lift: 0.3, spread: 1, squash: -0.15}],
        [340, {squash: 0.22, jaw: 1, spread: 0.6}],
        [600, {}]
    ],
    victory: [
        [140, {squash: 0.2}],
        [420, {lift: 0.9, spin: 180, spread: 1, jaw: 1}],
        [700, {spin: 330, squash: 0.2, shut: 1}],
        [950, {spin: 330, lift: 0.6, spread: 1, jaw: 1, shut: 1}],
        [1250, {spin: 330, spread: 0.6, jaw: 0.7}]
    ]
};

const rest = {
    reach: 0, lift: 0, side: 0, pitch: 0, roll: 0, spin: 0, squash: 0, jaw: 0, spread: 0, fold: 0,
    shut: 0, flash: 0, white: 0, gone: 0
};

export function has(name) {
    return name in clips;
}

export function length(name) {
    return clips[name][clips[name].length - 1][0];
}

// A clip holds its last pose. `way` picks one of the lunges.
export function pose(name, time, way) {
    const keys = clips[name] === lunge ? lunges[way] ?? lunge : clips[name] ?? [];
    let [start, from] = [0, rest];
    for (const [end, to, isSteady] of keys) {
        if (time < end) {
            const share = (time - start) / (end - start);
            const eased = isSteady ? share : share * share * (3 - 2 * share);
            const blend = {};
            for (const key in rest)
                blend[key] = (from[key] ?? 0) * (1 - eased) + (to[key] ?? 0) * eased;
            return blend;
        }
        [start, from] = [end, to];
    }
    return Object.assign({}, rest, from);
}
