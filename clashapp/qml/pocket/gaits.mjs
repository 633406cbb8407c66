// How each family moves while it waits, and how it lunges. A row lists what differs from `plain`.
const plain = {
    tempo: 2.6, // radians a second. The other rates are multiples of it.
    facing: 1, // times its heading. A flat figure is seen better if it turns less.
    hop: 0, // units, on every other beat
    bob: 1, // times the usual rise and fall
    sidle: 0, // units to each side
    waddle: 0, // degrees, of the whole figure
    sway: 1, // times the usual lean of the body
    pulse: 0.02, // squash
    nod: 3, // degrees
    flapRate: 1.5,
    flap: 11, // degrees
    reach: 1, // times how far the limbs spread and fold in a clip
    curl: 22, // degrees that the tail is held to one side
    wagRate: 0.8,
    wag: 16, // degrees, of the tail
    trail: 4, // degrees, of the ears and the train
    headroom: 0, // units that it is lowered in a portrait
    lunge: "bite" // a key of `lunges` in clips.mjs
};

// A species, its evolved form, their gait, and what the evolved form does otherwise.
const families = [
    ["emberwing", "pyredrake", {tempo: 2.9, flap: 14}, {flap: 9, curl: 10, wag: 12}],
    [
        "mosshorn", "elderhorn",
        {tempo: 2, sway: 2, flapRate: 1, flap: 7, nod: 5, lunge: "butt"},
        {nod: 3, curl: 10, wag: 10}
    ],
    ["glimmerboo", "lumiveil", {tempo: 2.2, bob: 1.3, sidle: 0.1, flap: 14, lunge: "whirl"}, {facing: 0.7, bob: 1}],
    [
        "duskimp", "duskfiend",
        {tempo: 3.3, sidle: 0.14, sway: 1.5, wag: 24, lunge: "swipe"},
        {facing: 0.75, sidle: 0.05, sway: 0.7}
    ],
    ["cindershell", "calderock", {tempo: 1.4, bob: 0.3, sway: 0.6, nod: 6, wag: 9, lunge: "butt"}, {headroom: 0}],
    [
        "flickerfox", "blazebrush",
        {tempo: 4.4, hop: 0.1, wagRate: 1, wag: 22, trail: 7, lunge: "pounce"},
        {hop: 0, curl: -24, wag: 8}
    ],
    ["coalram", "smeltram", {tempo: 2.3, bob: 0.4, pulse: 0.035, nod: 8, wagRate: 3, wag: 10, lunge: "butt"}, {headroom: 0.2}],
    [
        "puffcap", "sporegent",
        {waddle: 3, sway: 2.2, pulse: 0.045, lunge: "whirl"},
        {facing: 0.75, waddle: 1, sway: 1, flap: 4, reach: 0.4}
    ],
    [
        "thornhop", "briarbuck",
        {tempo: 5, hop: 0.38, bob: 0, pulse: 0.05, trail: 12, lunge: "pounce"},
        {hop: 0.14, pulse: 0.025}
    ],
    [
        "bumblebud", "rosequeen",
        {tempo: 3.6, sidle: 0.16, bob: 0.8, flapRate: 9, flap: 15, lunge: "dive"},
        {facing: 0.7, sidle: 0.06, flap: 8}
    ],
    [
        "drizzlefin", "stormfluke",
        {tempo: 1.8, bob: 1.4, flapRate: 1, flap: 18, wagRate: 1, lunge: "dive"},
        {facing: 0.85, bob: 1, curl: 0, wag: 10, headroom: 0.2}
    ],
    [
        "pearlclaw", "reefking",
        {tempo: 3.4, facing: 0.45, sidle: 0.28, waddle: 2, bob: 0.4, flapRate: 1, flap: 7, reach: 0.5, lunge: "swipe"},
        {sidle: 0.15, flap: 4, headroom: 0.2}
    ],
    [
        "snowaddle", "floemperor",
        {tempo: 4, facing: 0.8, waddle: 9, bob: 0.5, flapRate: 2, flap: 15, lunge: "slide"},
        {waddle: 3, flap: 3, reach: 0.4}
    ],
    ["umbracoil", "voidviper", {tempo: 2, bob: 0, sway: 4, flap: 4, wagRate: 5, wag: 6}, {facing: 0.75, sway: 2.5}],
    [
        "moonmoth", "lunarch",
        {tempo: 2.4, facing: 0.55, sidle: 0.12, flapRate: 3, flap: 16, trail: 8, lunge: "dive"},
        {sidle: 0.05, flap: 8, bob: 0.8}
    ],
    [
        "starjelly", "nebulord",
        {tempo: 2.5, facing: 0.65, bob: 1.4, pulse: 0.09, flapRate: 1, flap: 16, trail: 9, lunge: "whirl"},
        {bob: 0.8, pulse: 0.05}
    ]
];

const gaits = {};
for (const [young, evolved, row, changes] of families) {
    gaits[young] = Object.assign({}, plain, row);
    const grown = {tempo: 0.8 * gaits[young].tempo, headroom: 0.45};
    gaits[evolved] = Object.assign({}, gaits[young], grown, changes);
}

export function of(species) {
    return gaits[species] ?? plain;
}
