pragma Singleton

import QtQuick
import Kit
import "builds.mjs" as Builds

Skin {
    // Each fighter under tournament rules: its colours, and its row of builds.mjs.
    readonly property var looks: ({
        blaze: {body: "#ff7052", accent: "#ffd84d", shot: "#ff8a1e", build: Builds.tournament.blaze},
        volt: {body: "#3f7bff", accent: "#d8ff4d", shot: "#b6ff3c", build: Builds.tournament.volt},
        glacier: {body: "#52d4f5", accent: "#e2faff", shot: "#a8e8ff", build: Builds.tournament.glacier},
        onyx: {body: "#6b56a8", accent: "#ff5fb4", shot: "#c86bff", build: Builds.tournament.onyx},
        granite: {body: "#b3a390", accent: "#ffa02e", shot: "#ffc266", build: Builds.tournament.granite},
        thistle: {body: "#3dbb58", accent: "#e3adff", shot: "#7be86a", build: Builds.tournament.thistle},
        gale: {body: "#f2f4ff", accent: "#ff4466", shot: "#a6ffe6", build: Builds.tournament.gale}
    })
    readonly property var classicLooks: ({
        blaze: Object.assign({}, looks.blaze, {build: Builds.classic.blaze}),
        volt: Object.assign({}, looks.volt, {build: Builds.classic.volt}),
        glacier: Object.assign({}, looks.glacier, {build: Builds.classic.glacier})
    })

    readonly property color outline: "#0a0e1e"
    readonly property color frozen: "#bfefff"
    readonly property color rushStreak: "#5cff7a"
    readonly property color shotCore: "#d0ffffff"
    readonly property color posterGlow: "#66ff7052"

    readonly property color selected: "#ffd84d"
    readonly property color attackButton: "#8fb8ff"
    readonly property color specialButton: "#ffd84d"
    readonly property color rechargingButton: "#70788f"
    readonly property color playerHealthStart: "#ffa23c"
    readonly property color playerHealthEnd: "#ff3c3c"
    readonly property color enemyHealthStart: "#5cc8ff"
    readonly property color enemyHealthEnd: "#2f62ff"

    readonly property color meterStart: "#2fd0ff"
    readonly property color meterEnd: "#9b7bff"
    readonly property color superShade: "#b0020210"
    readonly property color hitBox: "#ff4f5e"
    readonly property color hurtBox: "#4fe08a"

    // Downtown's palette. A list is a gradient from top to bottom, except `neon`, which the signs take in turn.
    readonly property var city: ({
        sky: ["#1f3578", "#172558", "#0a0f26"],
        star: "white",
        moonGlow: "#a8c0ff",
        moon: "#e9efff",
        crater: "#cdd7f4",
        cloud: "#7f98e8",
        farBuildings: "#5534508f",
        nearBuildings: "#dd0d1430",
        buildingEdge: "#8fb0ff",
        coolWindow: "#8fd8ff",
        warmWindow: "#ffd98a",
        beacon: "#ff5060",
        signBoard: "#0a0e22",
        haze: ["#004a5fb8", "#504a5fb8"],
        road: ["#2c3454", "#161a2e", "#090b16"],
        kerb: "#8fa4e8",
        roadMarking: "#80e6ecff",
        lampPost: "#060914",
        lampBulb: "#fff4d6",
        lampGlow: "#ffd9a0",
        lampBeam: ["#38ffe2a8", "#10ffe2a8", "#00ffe2a8"],
        neon: ["#ff4f9a", "#4fe0ff", "#ffb84d"]
    })

    // Each stage's palette, by its id.
    readonly property var stages: ({
        downtown: city,
        harbour: {
            sky: ["#232c66", "#6b4a8f", "#d9707e", "#ffb877"], sun: "#fff0c4", sunGlow: "#ffb066", cloud: "#ffc4b0",
            hills: "#80577f", sea: ["#c97a80", "#3b3868"], steel: "#2a2144", edge: "#c98f72", seam: "#38100818",
            containers: ["#7c3440", "#2d5570", "#86602e"], pier: ["#5c3f45", "#33222f", "#170f1c"]
        },
        market: {
            sky: ["#140a2c", "#3a1447", "#7c2a48"], far: "#26102f", wood: "#1c0c18", counter: "#3b1b20",
            light: "#ffc873", canvas: "#b89c88", awnings: ["#8f2734", "#22665f", "#96601f"],
            goods: ["#d9802e", "#7fa83c", "#c23b3b", "#d9c04a"], lanterns: ["#ff4a3c", "#ffa12e", "#ff4a3c", "#ff6fa0"],
            haze: ["#00200a24", "#70200a24"], ground: ["#45263a", "#251426", "#110a16"], seam: "#50080410"
        },
        desert: {
            sky: ["#3b1d5e", "#a8386a", "#f0703f", "#ffc060"], sun: "#ffe9a8", sunGlow: "#ffcf6b", cloud: "#70285c",
            farRock: "#b5504e", nearRock: "#702c44", strata: "#22200818", dunes: "#4e2038", shade: "#26122a",
            road: ["#4a2f42", "#2a1b2e", "#140d1a"], verge: "#c9784e", marking: "#b0ffcf5c"
        },
        pass: {
            sky: ["#040a20", "#0a2342", "#175068"], aurora: ["#4dffb0", "#9f6bff"], farRock: "#1d3c5e",
            nearRock: "#132a48", cap: "#88b4d4", pine: "#081a2a", haze: ["#00508cb0", "#50508cb0"],
            snow: ["#6d94b8", "#35527c", "#131f3c"]
        },
        rooftop: {
            sky: ["#0c0818", "#2c1a4e", "#53306e"], flash: "#a98bff", bolt: "#f4ecff", cloud: "#0d0a1c", city: city,
            haze: ["#00603c90", "#60603c90"], steel: "#0b0816", roof: ["#332b4c", "#1a162c", "#0a0814"],
            marking: "#70ffd84d", rain: "#30cfc4ff"
        }
    })

    // The second fighter of a mirror match.
    function twinOf(fighter: string): var {
        return Object.assign({}, looks[fighter], {body: "#e03cd0", accent: "#b8ffe8"});
    }

    function classicTwinOf(fighter: string): var {
        return Object.assign({}, classicLooks[fighter], {body: "#b06cff", accent: "#ffd0f4"});
    }

    accent: "#ff9466"
    backdrop: "#05070f"
    panel: "#d80a0e1e"
    dialog: "#10162c"
    edge: "#38ffffff"
    text: "white"
    muted: "#b4bfdc"
    heading: "white"
    primary: "#4f93ff"
    primaryShade: "#2458e0"
    primaryText: "white"
    control: "#24356a"
}
