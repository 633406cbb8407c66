// Poses for both games' fighters. A pose faces right, with its feet at 0 and y upward, and is
// measured in hundredths of the fighter's height. Elbows and knees follow from hands and feet.

const stance = {
    hipX: -1, hipY: 41, lean: 7, nod: 0, frontX: 21, frontY: 70, backX: 10, backY: 65, leadX: 14,
    leadY: 0, rearX: -15, rearY: 0, topple: 0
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

// Each attack's wind-up, and the pose in which it hits.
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
        {hipX: 4, hipY: 36, lean: 22, frontX: 44, frontY: 74, backX: 42, backY: 52, leadX: 22, rearX: -22}
    ],
    slam: [
        {hipY: 46, lean: -14, nod: -16, frontX: 2, frontY: 110, backX: -8, backY: 108},
        {hipX: 2, hipY: 24, lean: 46, nod: 10, frontX: 42, frontY: 12, backX: 34, backY: 12, leadX: 22, rearX: -26}
    ]
};

function blend(from, to, share) {
    const pose = {};
    for (const key in stance)
        pose[key] = (from[key] ?? stance[key]) * (1 - share) + (to[key] ?? stance[key]) * share;
    return pose;
}

function walking(stride) {
    const swing = Math.sin(stride), lift = Math.cos(stride);
    return {
        hipY: 42 + 1.6 * Math.abs(lift),
        lean: 11,
        leadX: 2 + 17 * swing,
        leadY: Math.max(0, 9 * lift),
        rearX: -3 - 17 * swing,
        rearY: Math.max(0, -9 * lift),
        frontX: 21 - 4 * swing,
        backX: 9 + 5 * swing
    };
}

export function still(name) {
    return blend(stance, attacks[name]?.[1] ?? poses[name] ?? stance, 1);
}

// `stride` grows with the distance walked, so that feet do not slip.
export function next(pose, {state, move, phase, stride, time, seconds}) {
    if (state === "attack") {
        // The hitting pose is not eased into: the limb must be where the hit box is.
        const [windUp, strike] = attacks[move];
        if (phase < 0.6)
            return blend(pose, windUp, Math.min(1, seconds * 45));
        return phase < 1
            ? blend(windUp, strike, (phase - 0.6) * 1.5)
            : blend(strike, stance, Math.max(0, phase - 2) ** 2);
    }
    const breath = Math.sin(time * 4.2);
    const idle = {
        hipY: 40.5 + 1.3 * breath,
        frontY: 70 + 2 * Math.sin(time * 4.2 - 0.7),
        backY: 65 + 2 * Math.sin(time * 4.2 - 1.2)
    };
    const goal = state === "walk" ? walking(stride) : poses[state] ?? idle;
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

export function joints(pose) {
    const lean = pose.lean * Math.PI / 180;
    const up = (length, forward = 0) => [
        pose.hipX + Math.sin(lean) * length + Math.cos(lean) * forward,
        pose.hipY + Math.cos(lean) * length - Math.sin(lean) * forward
    ];
    return {
        head: up(48, 1),
        frontArm: limb(up(30, 3), pose.frontX, pose.frontY, 16, -1),
        backArm: limb(up(30, -5), pose.backX, pose.backY, 16, -1),
        leadLeg: limb(up(0, 3), pose.leadX, pose.leadY + 3, 21.5, 1),
        rearLeg: limb(up(0, -4), pose.rearX, pose.rearY + 3, 21.5, 1)
    };
}

// Points that lie round `origin`, turned anticlockwise, as Canvas's `rotate` does with y upward.
function turned(points, origin, degrees) {
    const cos = Math.cos(degrees * Math.PI / 180), sin = Math.sin(degrees * Math.PI / 180);
    return points.map(([x, y]) => [origin[0] + x * cos - y * sin, origin[1] + x * sin + y * cos]);
}

// How far a pose reaches `back` and `ahead` of its feet, and how far ahead its `face` is. `headgear`
// and `sash` are the points of whatever else is drawn round the head and the hip.
export function extent(pose, headgear, sash) {
    const {head, frontArm, backArm, leadLeg, rearLeg} = joints(pose);
    const trim = [
        ...turned([[-15, -3], [15, -3], [-15, 37], [15, 37], ...sash], [pose.hipX, pose.hipY], -pose.lean),
        ...turned(headgear, head, -(pose.lean + pose.nod) / 2)
    ];
    const across = (points, radius) => {
        const middles = turned(points, [0, 0], pose.topple).map(([x]) => x);
        return [Math.min(...middles) - radius, Math.max(...middles) + radius];
    };
    const skull = across([head], 14);
    const ends = [...skull, ...across([...frontArm, ...backArm, ...leadLeg, ...rearLeg], 10), ...across(trim, 3)];
    return {back: -Math.min(...ends), ahead: Math.max(...ends), face: skull[1]};
}
