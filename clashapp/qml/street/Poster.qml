import QtQuick
import Kit
import "../Fight/skeleton.mjs" as Skeleton

GamePoster {
    accent: StreetSkin.accent

    Glow { x: -10; y: -10; width: 260; color: StreetSkin.posterGlow }
    FighterFigure {
        x: 196
        y: 136
        bodyHeight: 108
        facing: -1
        look: StreetSkin.classicLooks.volt
        pose: Skeleton.still("jump")
    }
    FighterFigure {
        x: 56
        y: 220
        bodyHeight: 150
        look: StreetSkin.classicLooks.blaze
        pose: Skeleton.still("special")
    }
    Projectile { x: 184; y: 156; radius: 17; tint: StreetSkin.classicLooks.blaze.shot; heading: 1 }
}
