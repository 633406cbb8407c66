import QtQuick
import Kit
import "../Fight/skeleton.mjs" as Skeleton

// The launcher's picture of the game, on a page of 240 units.
Item {
    Glow { x: -40; y: 20; width: 220; color: "#5522d8ff" }
    Glow { x: 60; y: 20; width: 220; color: "#66ff2f7d" }
    Duelist { x: 182; y: 206; tall: 160; facing: -1; tint: "#ff2f7d"; accent: "#ffd6e8"; guarding: true; pose: Skeleton.still("block") }
    Duelist { x: 46; y: 206; tall: 160; tint: "#22d8ff"; accent: "#d6fbff"; phase: 1.5; pose: Skeleton.still("punch") }
}
