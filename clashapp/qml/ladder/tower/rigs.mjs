import * as Ladder from "../rigs.mjs";

// The same format as ../rigs.mjs. The Tower's elites use the Ladder's rigs.
const STILL = ["body", 200, 385, 0, 0];
const RIGS = {
    ooze: [
        ["back", 270, 190, 4, 3],
        ["arm", 116, 296, 9, 0],
        STILL,
        ["head", 200, 340, 3, 4],
        ["prop", 200, 200, 5, 12]
    ],
    rat: [
        ["back", 240, 346, 9, 0],
        ["prop", 264, 238, 4, 0],
        STILL,
        ["head", 200, 225, 4, 2],
        ["arm", 158, 246, 8, 0]
    ],
    sporeling: [STILL, ["head", 200, 190, 4, 2], ["arm", 142, 278, 4, 0], ["prop", 200, 200, 7, 10]],
    mimic: [STILL, ["head", 200, 160, 3, 6], ["arm", 196, 242, 8, 0], ["prop", 200, 240, 3, 12]],
    bone_king: [
        ["back", 200, 176, 2, 0],
        STILL,
        ["head", 200, 185, 4, 2],
        ["arm", 126, 222, 5, 0],
        ["prop", 338, 210, 8, 7]
    ],
    tome: [
        ["back", 200, 200, 6, 10],
        ["body", 200, 300, 1, 4],
        ["arm", 200, 244, 9, 4],
        ["head", 200, 190, 3, 8],
        ["prop", 200, 280, 5, 10]
    ],
    wraith: [
        ["back", 200, 240, 7, 3],
        ["prop", 252, 240, 9, 4],
        ["head", 200, 118, 9, 2],
        ["body", 200, 260, 1, 4],
        ["arm", 138, 244, 6, 4]
    ],
    owl: [STILL, ["prop", 268, 210, 4, 0], ["head", 200, 205, 7, 1], ["arm", 136, 214, 7, 0]],
    golem: [
        ["back", 200, 140, 0, 5],
        STILL,
        ["head", 200, 140, 3, 2],
        ["arm", 88, 152, 6, 0],
        ["prop", 312, 152, 6, 0]
    ],
    watcher: [
        ["back", 200, 240, 6, 6],
        ["arm", 170, 180, 7, 4],
        ["prop", 230, 180, 7, 4],
        ["body", 200, 198, 2, 5],
        ["head", 200, 120, 5, 4]
    ],
    djinn: [
        ["back", 200, 262, 2, 0],
        ["prop", 268, 178, 6, 3],
        ["body", 200, 270, 1, 4],
        ["head", 200, 160, 3, 4],
        ["arm", 130, 180, 7, 3]
    ],
    gargoyle: [
        ["arm", 150, 220, 6, 0],
        ["prop", 250, 220, -6, 0],
        ["back", 262, 322, 10, 0],
        STILL,
        ["head", 200, 205, 3, 2]
    ],
    archmage: [
        ["back", 200, 150, 14, 0],
        ["body", 200, 200, 1, 3],
        ["head", 200, 170, 2, 3],
        ["arm", 146, 212, 4, 3],
        ["prop", 346, 188, 18, 9]
    ],
    trader: [
        ["back", 262, 340, 7, 0],
        STILL,
        ["head", 200, 230, 4, 2],
        ["arm", 76, 382, 0, 0],
        ["prop", 44, 138, 9, 0]
    ],
    rest: [
        ["back", 200, 240, 0, 4],
        ["head", 200, 340, 4, 5],
        ["arm", 200, 336, -7, 6],
        STILL,
        ["prop", 200, 300, 6, 16]
    ],
    chest: [["back", 200, 240, 0, 4], ["head", 200, 266, 0, 2], STILL, ["prop", 200, 220, 6, 8]]
};

export function figureOf(name) {
    return RIGS[name] ? {drawing: `ladder/tower/art/${name}`, rig: RIGS[name]} : Ladder.figureOf(name);
}
