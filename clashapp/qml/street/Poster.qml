import QtQuick
import Kit
import "../Fight/skeleton.mjs" as Skeleton

// The launcher's picture of the game, on a page of 240 units.
Item {
    Glow { x: -10; y: -10; width: 260; color: "#66ff7052" }
    Brawler { x: 196; y: 132; tall: 112; facing: -1; tint: "#3f7bff"; accent: "#d8ff4d"; pose: Skeleton.still("jump") }
    Brawler { x: 52; y: 216; tall: 150; tint: "#ff7052"; accent: "#ffd84d"; pose: Skeleton.still("special") }
    Shot { x: 180; y: 152; radius: 17; tint: "#ff8a1e"; heading: 1 }
}
