import QtQuick
import Kit
import "../Fight/skeleton.mjs" as Skeleton

GamePoster {
    accent: ShadowSkin.accent

    Glow { x: -40; y: 20; width: 220; color: ShadowSkin.posterPlayerGlow }
    Glow { x: 60; y: 20; width: 220; color: ShadowSkin.posterEnemyGlow }
    FighterFigure {
        x: 182
        y: 206
        bodyHeight: 160
        facing: -1
        tint: ShadowSkin.enemy
        accent: ShadowSkin.enemyTrim
        guarding: true
        pose: Skeleton.still("block")
    }
    FighterFigure {
        x: 46
        y: 206
        bodyHeight: 160
        tint: ShadowSkin.player
        accent: ShadowSkin.playerTrim
        phase: 1.5
        pose: Skeleton.still("punch")
    }
}
