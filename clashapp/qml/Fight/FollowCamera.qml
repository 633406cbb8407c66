import QtQuick
import Clash.Fight

// Frames a stage whose width was not made for this window. A wide window shows all of it, enlarged.
// A narrow one follows the fighters, and draws back as they part.
QtObject {
    required property FightController game
    required property size window
    // The rules' units that stay in view: from the highest jump down to the ground, beside each
    // fighter, and across a narrow window at its closest.
    readonly property real leastHeight: 540
    readonly property real side: 130
    readonly property real leastWidth: 560
    // Pixels per unit: as this window would have it for a fight of its own, and at either extreme.
    readonly property real ownUnit: Math.min(window.width / leastWidth, window.height / game.stageHeight)
    readonly property real farUnit: Math.min(window.width / game.stageWidth, window.height / leastHeight)
    readonly property real nearUnit: Math.max(farUnit, ownUnit)
    // What it aims at, smoothed: the distance between the fighters and their middle, as shares.
    property real gap: 0.44
    property real middle: 0.5
    readonly property real unit: Math.max(farUnit, Math.min(nearUnit, window.width / (gap * game.stageWidth + 2 * side)))
    readonly property real halfView: Math.min(0.5, window.width / 2 / unit / game.stageWidth)
    readonly property real centre: Math.max(halfView, Math.min(middle, 1 - halfView))

    function advance(seconds: real): void {
        const first = game.player.x, second = game.enemy.x, apart = Math.abs(first - second);
        // It draws back quickly, so that nobody leaves the picture, and closes in slowly.
        gap += (apart - gap) * (1 - Math.exp(-seconds * (apart > gap ? 14 : 2)));
        middle += ((first + second) / 2 - middle) * (1 - Math.exp(-seconds * 9));
    }
}
