pragma Singleton

import QtQuick

QtObject {
    // The skin of the open Page.
    property Skin skin: Skin {}

    // Text and outlines on light surfaces.
    readonly property color ink: "#1c1430"
    // The background of recessed controls: fields, tracks and bars.
    readonly property color well: "#99070612"
    readonly property color scrim: "#b3060512"
    readonly property color focus: "#ffffff"
    readonly property color focusEdge: "#14102a"
    readonly property color harm: "#ff6b7f"
    readonly property color heal: "#6cf0a0"
    readonly property color block: "#7cc8ff"
    readonly property color gold: "#ffcf5c"
    readonly property color arcane: "#c79bff"

    readonly property color errorText: "#ffb0a0"
    readonly property color tooltip: "#fff6e0"
    // Laid over a surface at a low alpha, to lighten a row or a hovered control.
    readonly property color highlight: "white"
    // The default tint, which leaves a picture or a light its own colour.
    readonly property color untinted: "white"
    readonly property color hitFlash: "white"
    readonly property color damageText: "white"
    readonly property color touchButton: "#b8080a18"

    readonly property color cardShadow: "#70000000"
    readonly property color cardDimming: "#b8948ea6"
    readonly property color cardSheen: "#8cfffaf0"

    readonly property color healthStart: "#35d68a"
    readonly property color healthEnd: "#b8f55c"
    readonly property color barEdge: "#30ffffff"
    readonly property color barTrail: "#e6fff3e0"
    readonly property color barGloss: "#47ffffff"

    // The default lighting of 3D models.
    readonly property color skyLight: "#9692bc"
    readonly property color groundLight: "#51466c"
    readonly property color rimLight: "#8fa8e8"
    readonly property color emptySky: "black"

    // services/fonts.py chooses it.
    readonly property string font: Application.font.family
    readonly property string fullScreenKey: Qt.platform.os === "osx" ? "⌃⌘F" : "F11"
    readonly property int smallText: 12
    readonly property int bodyText: 14
    readonly property int largeText: 17
    readonly property int titleText: 28

    readonly property int gap: 8
    readonly property int padding: 14
    readonly property int radius: 18
    readonly property int touchSize: 44

    readonly property int quick: paced(110)
    readonly property int smooth: paced(240)
    readonly property int slow: paced(520)

    readonly property var locale: Qt.locale(Qt.uiLanguage)

    // Body text grows in full, and a title, which is easy to read already, by less.
    function grown(size: real, growth: real): int {
        return Math.round(size + (growth - 1) * Math.min(size, Math.max(0, 1.7 * bodyText - 0.7 * size)));
    }

    // A duration, shortened by the animation speed setting.
    function paced(milliseconds: real): int {
        return Math.max(1, milliseconds / Motion.speed);
    }

    // Like `paced`, but sped up at most twofold. It is for hit feedback, which never makes the player
    // wait and must stay visible at instant speed.
    function feedbackTime(milliseconds: real): int {
        return milliseconds / Math.min(2, Motion.speed);
    }

    // A whole number, with the locale's digits and grouping.
    function figure(amount: real): string {
        return decimal(amount, 0);
    }

    function decimal(amount: real, places: int): string {
        return amount.toLocaleString(locale, "f", places);
    }

    function percent(amount: real): string {
        //: A percentage. %1 is the number and %2 the percent sign: reorder or space them as your language does.
        return fill(qsTr("%1%2"), [figure(amount), locale.percent]);
    }

    // qsTr takes its count as an int. This gives an int with the same plural form as a larger amount.
    function pluralCount(amount: real): int {
        return amount < 1e9 ? amount : 1e9 + amount % 1e6;
    }

    // Joins whole sentences for a screen reader, leaving out the empty ones.
    function sentences(parts: var): string {
        return parts.filter(Boolean).join(" ");
    }

    // Fences a name off if it runs from right to left, so that it cannot reorder a sentence.
    function isolated(name: string): string {
        return /[\u0590-\u08ff\ufb1d-\ufefc\u200f\u202a-\u202e\ud802\ud803\ud83a\ud83b]/.test(name) ? `\u2068${name}\u2069` : name;
    }

    // Replaces %1, %2… in one pass. Chained arg() calls would also replace a "%2" that a player typed.
    function fill(text: string, values: var): string {
        return text.replace(/%([1-9])/g, (marker, place) => values[place - 1] ?? marker);
    }
}
