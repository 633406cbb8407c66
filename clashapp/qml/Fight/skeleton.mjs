// Poses for both games' fighters. A pose faces right, with its feet at 0 and y upward, and is
// measured in hundredths of the fighter's height. Elbows and knees follow from hands and feet.

const stance = {
    hipX: -1, hipY: 41, lean: 7, nod: 0, frontX: 21, frontY: 70, backX: 10, backY: 65, leadX: 14,
    leadY: 0, rearX: -15, rearY: 0, topple: 0
};

// A body's bones, and how it stands and walks. Poses are written for this one, and fitted to others.
export const plain = {
    // The length of each of a limb's two bones.
    leg: 21.5, arm: 16,
    // From the hip: how far up the shoulders and the head are, and how far ahead.
    spine: 30, frontShoulder: 3, backShoulder: -5, neck: 48, chin: 1,
    // How far the flesh reaches round a joint, and how far off the ground the spine lies after a fall.
    girth: 10, lying: 1,
    stance: {},
    breath: {tempo: 4.2, depth: 1.3},
    // The middle of a stride, and what swings round it. `hop` lifts the whole body, `rock` tilts it.
    walk: {hipY: 42, lean: 11, leadX: 2, rearX: -3, backX: 9},
    gait: {pace: 1, step: 17, lift: 9, bob: 1.6, frontArm: -4, backArm: 5, hop: 0, rock: 0}
};

const poses = {
    block: {hipX: -4, hipY: 36, lean: -2, nod: 16, frontX: 13, frontY: 82, backX: 17, backY: 68, leadX: 17, rearX: -18},
    hit: {hipX: -5, hipY: 40, lean: -24, nod: -22, frontX: 9, frontY: 58, backX: -30, backY: 60, leadX: 15, leadY: 7},
    frozen: {hipY: 42, lean: -10, nod: -10, frontX: 14, frontY: 84, backX: -20, backY: 74},
    jump: {
        hipY: 44, lean: 10, frontX: 22, frontY: 84, backX: -17, backY: 62, leadX: 15, leadY: 19,
        rearX: -11, rearY: 9
    },
    down: {
        hipY: 44, lean: -4, nod: -14, frontX: 8, frontY: 100, backX: 3, backY: 46, leadX: 6,
        rearX: 2, rearY: 6, topple: 88
    },
    rise: {hipX: -4, hipY: 24, lean: 34, nod: 8, frontX: 26, frontY: 30, backX: 6, backY: 22, leadX: 16, rearX: -20},
    cheer: {hipY: 45, lean: -3, nod: -12, frontX: 14, frontY: 112, backX: -14, backY: 52, leadX: 11, rearX: -11}
};

// Each attack's wind-up, the pose in which it hits, and perhaps a follow-through.
export const attacks = {
    punch: [
        {hipX: -4, hipY: 39, lean: -5, frontX: 4, frontY: 68},
        {hipX: 6, hipY: 39, lean: 19, frontX: 50, frontY: 70, backX: 8, backY: 60, leadX: 22, rearX: -18}
    ],
    kick: [
        {hipY: 44, lean: -8, leadX: 12, leadY: 26, rearX: -6},
        {hipX: 6, hipY: 44, lean: -26, frontX: 6, frontY: 68, backX: -28, backY: 62, leadX: 52, leadY: 43, rearX: -2}
    ],
    special: [
        {hipX: -6, hipY: 37, lean: -12, frontX: -10, frontY: 56, backX: -16, backY: 52},
        {hipX: 4, hipY: 36, lean: 18, frontX: 42, frontY: 66, backX: 40, backY: 57, leadX: 24, rearX: -22}
    ],
    rush: [
        {hipX: -6, hipY: 32, lean: 24, frontX: -6, frontY: 52, backX: -14, backY: 50},
        {
            hipX: 2, hipY: 36, lean: 42, nod: -25, frontX: 56, frontY: 56, backX: -12, backY: 56,
            leadX: 18, leadY: 5, rearX: -36, rearY: 12
        }
    ],
    uppercut: [
        {hipY: 29, lean: 22, frontX: 14, frontY: 40, backX: 4, backY: 52, leadX: 18, rearX: -18},
        {
            hipX: 5, hipY: 47, lean: -4, nod: -26, frontX: 24, frontY: 112, backX: -14, backY: 56,
            leadX: 20, leadY: 16, rearX: -4
        }
    ],
    airKick: [
        {hipY: 46, lean: 4, leadX: 12, leadY: 28, rearX: -8, rearY: 18},
        {
            hipX: 4, hipY: 42, lean: -22, frontX: 8, frontY: 76, backX: -28, backY: 66, leadX: 44,
            leadY: 14, rearX: -6, rearY: 24
        }
    ],
    throw: [
        {hipX: -3, hipY: 38, lean: 4, frontX: 16, frontY: 82, backX: 14, backY: 56},
        {hipX: -3, hipY: 37, lean: 9, frontX: 33, frontY: 72, backX: 30, backY: 50, leadX: 18, rearX: -24}
    ],
    slam: [
        {hipY: 46, lean: -14, nod: -16, frontX: 2, frontY: 110, backX: -8, backY: 108},
        {hipX: 2, hipY: 24, lean: 46, nod: 10, frontX: 42, frontY: 12, backX: 34, backY: 12, leadX: 22, rearX: -26}
    ],
    soar: [
        {hipX: -3, hipY: 24, lean: 30, nod: -30, frontX: 8, frontY: 30, backX: -16, backY: 40, leadX: 18, rearX: -18},
        {
            hipX: 6, hipY: 45, lean: 4, nod: -40, frontX: 34, frontY: 110, backX: -14, backY: 46,
            leadX: 18, leadY: 24, rearX: -2
        },
        {
            hipY: 45, lean: -14, nod: -20, frontX: 24, frontY: 96, backX: -32, backY: 78,
            leadX: 14, leadY: 16, rearX: -8, rearY: 6
        }
    ],
    warp: [
        {hipX: -8, hipY: 25, lean: 52, nod: -44, frontX: 26, frontY: 10, backX: -24, backY: 56, leadX: 10, rearX: -34},
        {hipX: 6, hipY: 35, lean: 24, nod: -20, frontX: 52, frontY: 62, backX: -22, backY: 66, leadX: 24, rearX: -28},
        {hipX: 4, hipY: 32, lean: 34, nod: -20, frontX: 34, frontY: 34, backX: -20, backY: 68, leadX: 24, rearX: -28}
    ],
    parry: [
        {hipX: -4, hipY: 39, lean: -4, nod: 14, frontX: 6, frontY: 62, backX: 10, backY: 72},
        {hipX: -7, hipY: 39, lean: 0, frontX: 24, frontY: 82, backX: 22, backY: 54, leadX: 14, rearX: -24},
        {hipX: -4, hipY: 41, lean: -6, frontX: 24, frontY: 54, backX: -24, backY: 56, leadX: 14, rearX: -22}
    ],
    hook: [
        {hipX: -6, hipY: 41, lean: -16, nod: 16, frontX: -40, frontY: 90, backX: 16, backY: 62, leadX: 18},
        {hipX: 5, hipY: 37, lean: 20, nod: -16, frontX: 52, frontY: 64, backX: -22, backY: 58, leadX: 25, rearX: -22},
        {hipX: -8, hipY: 36, lean: -20, nod: 20, frontX: 4, frontY: 56, backX: -32, backY: 66, leadX: 22, rearX: -20}
    ],
    hug: [
        {hipX: -3, hipY: 40, lean: -8, nod: -10, frontX: 28, frontY: 96, backX: -32, backY: 92, leadX: 18, rearX: -20},
        {hipX: -4, hipY: 37, lean: 12, nod: -12, frontX: 44, frontY: 76, backX: 56, backY: 44, leadX: 22, rearX: -24},
        {hipY: 42, lean: -12, nod: -14, frontX: 10, frontY: 60, backX: 26, backY: 68, leadX: 18, rearX: -18}
    ],
    charge: [
        {
            hipX: -9, hipY: 31, lean: 24, nod: 14, frontX: 4, frontY: 46, backX: -26, backY: 50,
            leadX: 14, rearX: -30, rearY: 7
        },
        {
            hipX: -11, hipY: 37, lean: 34, nod: 6, frontX: 24, frontY: 36, backX: -24, backY: 56,
            leadX: 14, leadY: 8, rearX: -38, rearY: 5
        },
        {hipX: -4, hipY: 35, lean: -10, frontX: 24, frontY: 76, backX: -28, backY: 56, leadX: 24, rearX: -16}
    ],
    lash: [
        {hipX: -5, hipY: 43, lean: -18, nod: 18, frontX: -38, frontY: 96, backX: 18, backY: 60, leadX: 16, leadY: 10},
        {hipX: 6, hipY: 33, lean: 28, nod: -26, frontX: 54, frontY: 52, backX: -24, backY: 68, leadX: 28, rearX: -26},
        {hipX: 3, hipY: 35, lean: 20, nod: -14, frontX: 26, frontY: 30, backX: -22, backY: 62, leadX: 28, rearX: -24}
    ],
    plant: [
        {hipY: 43, lean: -6, nod: 16, frontX: 20, frontY: 92, backX: -14, backY: 48},
        {hipX: -6, hipY: 22, lean: 46, nod: -24, frontX: 50, frontY: 14, backX: -18, backY: 48, leadX: 20, rearX: -24},
        {hipX: -5, hipY: 27, lean: 30, nod: -20, frontX: 46, frontY: 48, backX: -18, backY: 48, leadX: 20, rearX: -24}
    ],
    spin: [
        {hipY: 28, lean: 16, nod: 20, frontX: -14, frontY: 56, backX: 20, backY: 50, leadX: 14, rearX: -14},
        {
            hipX: 0, hipY: 54, lean: 0, nod: -14, frontX: 36, frontY: 88, backX: -38, backY: 88,
            leadX: 4, leadY: 30, rearX: -1, rearY: 8
        },
        {hipY: 30, lean: 28, nod: 10, frontX: 42, frontY: 50, backX: -28, backY: 72, leadX: 8, rearX: -26}
    ]
};

function blend(from, to, share) {
    const pose = {};
    for (const key in stance)
        pose[key] = (from[key] ?? stance[key]) * (1 - share) + (to[key] ?? stance[key]) * share;
    return pose;
}

function walking(stride, {walk, gait}) {
    const middle = blend(stance, walk, 1), swing = Math.sin(stride * gait.pace), lift = Math.cos(stride * gait.pace);
    const hop = gait.hop * Math.abs(swing);
    return Object.assign(middle, {
        hipY: middle.hipY + gait.bob * Math.abs(lift) + hop,
        lean: middle.lean + gait.rock * swing,
        leadX: middle.leadX + gait.step * swing,
        leadY: Math.max(0, gait.lift * lift) + hop,
        rearX: middle.rearX - gait.step * swing,
        rearY: Math.max(0, -gait.lift * lift) + hop,
        frontX: middle.frontX + gait.frontArm * swing,
        frontY: middle.frontY + 2 * hop,
        backX: middle.backX + gait.backArm * swing,
        backY: middle.backY + 2 * hop
    });
}

function breathing(time, build) {
    const pose = still("idle", build), beat = time * build.breath.tempo;
    pose.hipY += build.breath.depth * Math.sin(beat) - 0.5;
    pose.frontY += 2 * Math.sin(beat - 0.7);
    pose.backY += 2 * Math.sin(beat - 1.2);
    return pose;
}

export function still(name, build = plain) {
    return blend(stance, attacks[name]?.[1] ?? poses[name] ?? build.stance, 1);
}

// `stride` grows with the distance walked, so that feet do not slip.
export function next(pose, {state, move, phase, stride, time, seconds}, build = plain) {
    if (state === "attack") {
        // The hitting pose is not eased into: the limb must be where the hit box is.
        const [windUp, strike, followThrough] = attacks[move];
        if (phase < 0.6)
            return blend(pose, windUp, Math.min(1, seconds * 45));
        if (phase < 1)
            return blend(windUp, strike, (phase - 0.6) * 1.5);
        const late = Math.max(0, phase - 2);
        const spent = followThrough ? blend(strike, followThrough, Math.min(1, late * 3)) : strike;
        return blend(spent, build.stance, late ** 2);
    }
    const goal = state === "walk" ? walking(stride, build) : poses[state] ?? breathing(time, build);
    return blend(pose, goal, 1 - Math.exp(-seconds * ({down: 7, rise: 16, cheer: 9, hit: 50}[state] ?? 30)));
}

// Two bones of equal length from `root` toward a point. `bend` picks the side of the joint.
function limb(root, x, y, bone, bend) {
    const dx = x - root[0], dy = y - root[1], wanted = Math.hypot(dx, dy) || 1;
    const span = Math.min(wanted, 2 * bone) / wanted;
    const out = bend * Math.sqrt(Math.max(0, bone * bone - (wanted * span / 2) ** 2)) / wanted;
    return [
        root,
        [root[0] + dx * span / 2 - dy * out, root[1] + dy * span / 2 + dx * out],
        [root[0] + dx * span, root[1] + dy * span]
    ];
}

export function joints(pose, build = plain) {
    const lean = pose.lean * Math.PI / 180, hipY = pose.hipY * (build.leg / plain.leg);
    const up = (length, forward = 0) => [
        pose.hipX + Math.sin(lean) * length + Math.cos(lean) * forward,
        hipY + Math.cos(lean) * length - Math.sin(lean) * forward
    ];
    // Hands follow another build's shoulders only part of the way, so that they stay in the hit box.
    const raised = 0.6 * (hipY - pose.hipY + build.spine - plain.spine);
    const arm = (shoulder, x, y) =>
        limb(up(build.spine, build[shoulder]), x + (build[shoulder] - plain[shoulder]) / 2, y + raised, build.arm, -1);
    return {
        hip: up(0),
        head: up(build.neck, build.chin),
        frontArm: arm("frontShoulder", pose.frontX, pose.frontY),
        backArm: arm("backShoulder", pose.backX, pose.backY),
        leadLeg: limb(up(0, 3), pose.leadX, pose.leadY + 3, build.leg, 1),
        rearLeg: limb(up(0, -4), pose.rearX, pose.rearY + 3, build.leg, 1)
    };
}

// Points that lie round `origin`, turned anticlockwise, as Canvas's `rotate` does with y upward.
function turned(points, origin, degrees) {
    const cos = Math.cos(degrees * Math.PI / 180), sin = Math.sin(degrees * Math.PI / 180);
    return points.map(([x, y]) => [origin[0] + x * cos - y * sin, origin[1] + x * sin + y * cos]);
}

// How far a pose reaches `back` and `ahead` of its feet, and how far ahead its `face` is. `headgear`
// and `sash` are the points of whatever else is drawn round the head and the hip.
export function extent(pose, headgear, sash, build = plain) {
    const {hip, head, frontArm, backArm, leadLeg, rearLeg} = joints(pose, build);
    const trim = [
        ...turned([[-15, -3], [15, -3], [-15, 37], [15, 37], ...sash], hip, -pose.lean),
        ...turned(headgear, head, -(pose.lean + pose.nod) / 2)
    ];
    const across = (points, radius) => {
        const middles = turned(points, [0, 0], pose.topple).map(([x]) => x);
        return [Math.min(...middles) - radius, Math.max(...middles) + radius];
    };
    const skull = across([head], 14);
    const limbs = across([...frontArm, ...backArm, ...leadLeg, ...rearLeg], build.girth);
    const ends = [...skull, ...limbs, ...across(trim, 3)];
    return {back: -Math.min(...ends), ahead: Math.max(...ends), face: skull[1]};
}
