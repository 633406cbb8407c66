import QtQuick
import Kit
import "../Fight/skeleton.mjs" as Skeleton

// The launcher's picture of the game, on a page of 240 units.
Item {
    Glow { x: -10; y: -10; width: 260; color: "#66ff7052" }
    StreetSkin { id: skin }
    Brawler { x: 196; y: 136; tall: 108; facing: -1; look: skin.looks.volt; pose: Skeleton.still("jump") }
    Brawler { x: 56; y: 220; tall: 150; look: skin.looks.blaze; pose: Skeleton.still("special") }
    Shot { x: 184; y: 156; radius: 17; tint: skin.looks.blaze.shot; heading: 1 }
}
