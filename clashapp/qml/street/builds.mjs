// How each fighter is built: the skeleton's `plain` row with its own bones, stance and walk, and the
// parts that figure.mjs draws on it.
//
// `cloak` and `trunk` lie round the hip, `crest` and `hat` round the head, and `pad` round the front
// shoulder. A part is a `box`, a `ring` or an outline of `points`, in one of the figure's paints.
// A point of cloth has two more numbers: how much it trails when the body leans, and how it flutters.
import {plain} from "../Fight/skeleton.mjs";

const flesh = {
    // Whether it rises on the wind, and not in flames.
    airy: false,
    head: 12.5, armWidth: 9, legWidth: 11.5, fist: 9, foot: 11.5, gloves: false, sleeve: 0,
    cloak: [], trunk: [], crest: [], hat: [], pad: []
};

function plate(paint, ...points) {
    return {paint, points};
}

// A shadow or a marking, which has no outline.
function patch(paint, ...points) {
    return {paint, points, flat: true};
}

function block(paint, ...box) {
    return {paint, box};
}

// `headgear` and `sash` are what must stay on the screen. A cloak may leave it.
function build(row) {
    const whole = Object.assign({}, plain, flesh, row);
    const outline = parts => [].concat(...parts.filter(part => part.points && !part.flat).map(part => part.points));
    return Object.assign({headgear: outline([...whole.crest, ...whole.hat]), sash: outline(whole.trunk)}, whole);
}

function classicBuild(pad, ...crest) {
    return build({
        trunk: [
            plate("ribbon", [-12, 5], [-22, 3, 1, -0.5], [-31, -4, 1, 1], [-22, -3, 1, -0.5], [-12, 0]),
            block("body", -14, -2, 28, 38),
            {paint: "side", box: [-14, -2, 7, 38], flat: true},
            block("accent", -14, 1, 28, 4)
        ],
        sash: [[-31, -14], [-31, 12]],
        crest: [plate("crest", ...crest)],
        pad: pad ? [block("accent", -pad * 0.7, -5, pad, 9)] : []
    });
}

export const classic = {
    blaze: classicBuild(0, [10, 7], [7, 20], [2, 15], [-4, 26], [-7, 16], [-17, 21], [-14, 10], [-21, 8], [-11, 0]),
    volt: classicBuild(0, [9, 8], [-3, 21], [-3, 16], [-24, 24], [-14, 12], [-21, 11], [-10, 1]),
    glacier: classicBuild(16, [11, 5], [13, 17], [5, 13], [0, 24], [-5, 13], [-13, 17], [-11, 5])
};

export const tournament = {
    // A boxer, who bounces behind big gloves.
    blaze: build({
        head: 12, neck: 47, fist: 15, gloves: true, legWidth: 10.5, foot: 10.5, armWidth: 8.5,
        stance: {hipY: 40, lean: 8, nod: 6, frontX: 33, frontY: 76, backX: 22, backY: 60, leadX: 17, rearX: -18},
        breath: {tempo: 8, depth: 2},
        walk: {hipY: 40, lean: 12, nod: 6, frontX: 35, frontY: 76, backX: 24, backY: 61, leadX: 11, rearX: -12},
        gait: {pace: 1.3, step: 9, lift: 6, bob: 2.5, frontArm: -3, backArm: 3, hop: 0, rock: 2},
        trunk: [
            plate("ribbon", [-9, 6], [-19, 4, 1, -0.5], [-27, -3, 1, 1], [-18, -2, 1, -0.5], [-9, 1]),
            plate("body", [-10, -2], [10, -2], [16, 27], [12, 35], [-13, 35], [-18, 27]),
            patch("side", [-10, -2], [-5, -2], [-10, 27], [-8, 35], [-13, 35], [-18, 27]),
            block("accent", -11, 1, 22, 5)
        ],
        crest: classic.blaze.crest
    }),
    // A sprinter, always on the blocks.
    volt: build({
        leg: 23.5, spine: 28, neck: 44, backShoulder: -2, head: 11, armWidth: 6, legWidth: 7.5, fist: 7.5, foot: 9.5,
        stance: {
            hipX: -12, hipY: 33, lean: 40, nod: -44, frontX: 27, frontY: 38, backX: -26, backY: 58,
            leadX: 11, rearX: -39, rearY: 1
        },
        breath: {tempo: 6, depth: 1},
        walk: {
            hipX: -9, hipY: 36, lean: 38, nod: -42, frontX: 18, frontY: 48, backX: -8, backY: 50,
            leadX: -5, rearX: -11
        },
        gait: {pace: 0.85, step: 25, lift: 19, bob: -2, frontArm: -16, backArm: 20, hop: 1.5, rock: 0},
        trunk: [
            plate("body", [-7, -3], [6, -3], [6, 12], [11, 27], [7, 33], [-8, 33], [-11, 27], [-6, 12]),
            patch("accent", [1, 31], [-7, 15], [-1, 17], [-3, 1], [5, 22], [-1, 20])
        ],
        crest: [plate("crest", [9, 7], [-3, 20], [-3, 15], [-33, 25], [-18, 12], [-28, 10], [-9, -2])]
    }),
    // A tower, which marches.
    glacier: build({
        leg: 22.5, spine: 33, neck: 51, chin: 0, frontShoulder: 10, backShoulder: -14,
        head: 11, armWidth: 10, legWidth: 12.5, fist: 11, foot: 13, lying: 1.6,
        stance: {hipX: 0, hipY: 44.5, lean: 0, frontX: 23, frontY: 52, backX: -16, backY: 45, leadX: 10, rearX: -11},
        breath: {tempo: 2.2, depth: 0.5},
        walk: {hipX: 0, hipY: 42.5, lean: 0, frontX: 18, frontY: 50, backX: -13, backY: 46, leadX: 3, rearX: -4},
        gait: {pace: 1, step: 15, lift: 3, bob: 1.5, frontArm: -6, backArm: 6, hop: 0, rock: 0},
        trunk: [
            block("body", -16, -6, 32, 45),
            patch("side", [-16, -6], [-9, -6], [-9, 39], [-16, 39]),
            block("accent", -16, 1, 32, 4),
            block("accent", -26, 30, 15, 11)
        ],
        sash: [[-26, 41], [26, 41]],
        crest: [plate("crest", [11, 2], [12, 18], [6, 13], [0, 21], [-6, 13], [-12, 18], [-11, 2])],
        pad: [block("accent", 1, -3, 15, 11)]
    }),
    // A horned champion, who glides in a cape.
    onyx: build({
        leg: 22, neck: 47, head: 11, armWidth: 8, legWidth: 9.5, fist: 8.5, foot: 10,
        stance: {
            hipX: 1, hipY: 44, lean: -4, nod: 14, frontX: 31, frontY: 68, backX: -6, backY: 50,
            leadX: 14, rearX: -6
        },
        breath: {tempo: 2.6, depth: 0.8},
        walk: {hipY: 42.5, lean: 6, nod: 8, frontX: 27, frontY: 60, backX: -6, backY: 50, leadX: 3, rearX: -2},
        gait: {pace: 0.85, step: 16, lift: 3, bob: 0.5, frontArm: -1, backArm: 0, hop: 0, rock: 0},
        cloak: [
            plate(
                "ribbon", [4, 36], [-16, 36], [-28, 10, 0.5, 0.2], [-44, -36, 2, 0.8], [-31, -29, 2, -0.3],
                [-24, -40, 2, 0.5], [-14, -31, 1, -0.3], [-5, -39, 1, 0.3], [4, -10]
            ),
            patch("deep", [4, 36], [-16, 36], [-28, 10, 0.5, 0.2], [-44, -36, 2, 0.8], [-31, -29, 2, -0.3], [-14, 8])
        ],
        trunk: [
            plate(
                "body", [-13, -15], [-1, -5], [14, -17], [9, 5], [14, 30], [10, 36], [-8, 36], [-22, 48],
                [-18, 35], [-27, 33], [-15, 26], [-9, 5]
            ),
            block("accent", -9, 3, 18, 3)
        ],
        crest: [
            plate("crest", [10, 2], [19, 12], [15, 27], [11, 14], [0, 8], [-10, 14], [-15, 27], [-19, 12], [-10, 2])
        ],
        pad: [plate("accent", [-9, -2], [8, -3], [15, 8], [4, 5], [-7, 5])]
    }),
    // A boulder on short legs, which stomps with its arms open.
    granite: build({
        leg: 15, arm: 18, spine: 37, neck: 55, chin: 6, frontShoulder: 15, backShoulder: -20, head: 10,
        armWidth: 13, legWidth: 14, fist: 16, foot: 14, girth: 13, lying: 2.7,
        stance: {
            hipX: -3, hipY: 38, lean: 8, nod: -8, frontX: 27, frontY: 48, backX: -21, backY: 35,
            leadX: 17, rearX: -21
        },
        breath: {tempo: 3, depth: 2},
        walk: {
            hipX: -3, hipY: 37, lean: 8, nod: -8, frontX: 26, frontY: 49, backX: -20, backY: 38,
            leadX: 8, rearX: -13
        },
        gait: {pace: 1, step: 10, lift: 14, bob: 8, frontArm: -3, backArm: 4, hop: 0, rock: 5},
        trunk: [
            plate("body", [-14, -4], [14, -4], [23, 22], [24, 42], [10, 50], [-16, 52], [-29, 43], [-23, 22]),
            patch("side", [-14, -4], [-7, -4], [-13, 22], [-6, 30], [-16, 36], [-16, 52], [-29, 43], [-23, 22]),
            plate("accent", [-15, 0], [15, 0], [17, 7], [9, 7], [7, 11], [-1, 11], [-3, 7], [-17, 7])
        ],
        crest: [plate("shade", [6, 6], [5, 15], [-7, 14], [-12, 4])],
        pad: [plate("crest", [-9, -4], [0, -9], [11, -4], [11, 6], [3, 10], [-7, 7])]
    }),
    // A scarecrow of a gardener, who creeps under a wide hat.
    thistle: build({
        leg: 26, arm: 19, spine: 27, neck: 40, chin: 3, backShoulder: -3,
        head: 10, armWidth: 5, legWidth: 6, fist: 7, foot: 8.5, lying: 2.2,
        stance: {
            hipX: -7, hipY: 41, lean: 14, nod: -6, frontX: 31, frontY: 54, backX: -20, backY: 45,
            leadX: 22, rearX: -12
        },
        breath: {tempo: 2.8, depth: 1.4},
        walk: {
            hipX: -7, hipY: 35, lean: 26, nod: -18, frontX: 33, frontY: 56, backX: -18, backY: 42,
            leadX: 3, rearX: -5
        },
        gait: {pace: 0.7, step: 24, lift: 22, bob: 3, frontArm: 4, backArm: 2, hop: 0, rock: -6},
        cloak: [{paint: "crest", ring: [-17, 13, 10]}, {paint: "shade", ring: [-18, 9, 8]}],
        trunk: [
            plate("body", [-12, -12], [-4, -6], [0, -15], [4, -6], [12, -11], [5, 7], [8, 31], [-8, 31], [-5, 7]),
            block("accent", -5, 5, 10, 3)
        ],
        hat: [
            plate("accent", [-2, 17], [1, 26], [-4, 23], [-8, 28], [-9, 22], [-15, 22], [-7, 15]),
            plate("body", [-31, 1], [-10, 11], [-5, 20], [9, 11], [30, 4], [0, 5])
        ]
    }),
    // A crane on one leg, who skips.
    gale: build({
        leg: 19.5, arm: 13.5, spine: 21, neck: 35, backShoulder: -4,
        head: 11, armWidth: 5, legWidth: 6, fist: 6, foot: 6.5, sleeve: 14, airy: true,
        stance: {
            hipX: 0, hipY: 47, lean: 3, nod: -8, frontX: 29, frontY: 76, backX: -27, backY: 70,
            leadX: 5, leadY: 22, rearX: -2
        },
        breath: {tempo: 3.6, depth: 1},
        walk: {hipY: 44, lean: 12, nod: -16, frontX: 30, frontY: 60, backX: -25, backY: 58, leadX: 1, rearX: -4},
        gait: {pace: 0.65, step: 14, lift: 18, bob: 0, frontArm: -2, backArm: 2, hop: 8, rock: 0},
        cloak: [
            plate(
                "accent", [-3, 28], [-18, 32, -0.5, -0.7], [-31, 29, -1, 1], [-45, 37, -2, -1.2],
                [-40, 29, -2, -1], [-45, 23, -2, -1.2], [-31, 22, -1, 1], [-18, 26, -0.5, -0.7], [-3, 22]
            )
        ],
        trunk: [
            plate("body", [-11, -6], [11, -6], [6, 7], [8, 25], [-8, 25], [-6, 7]),
            block("accent", -6, 5, 12, 2.5)
        ],
        crest: [plate("crest", [6, 8], [2, 17], [-10, 25], [-6, 15], [-17, 17], [-9, 5])]
    })
};
