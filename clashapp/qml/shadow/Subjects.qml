pragma ComponentBehavior: Bound

import QtQuick
import Kit

SubjectStyle {
    tints: ({player: ShadowSkin.alternateGridLine, enemy: ShadowSkin.gridLine})

    figure: SubjectFigure {
        id: figure

        readonly property bool ofPlayer: element === "player"

        FighterFigure {
            x: figure.width / 2 - facing * bodyHeight * 0.04
            y: figure.height * 0.92
            bodyHeight: figure.height * 0.8
            facing: figure.ofPlayer ? 1 : -1
            tint: figure.ofPlayer ? ShadowSkin.player : ShadowSkin.enemy
            accent: figure.ofPlayer ? ShadowSkin.playerTrim : ShadowSkin.enemyTrim
        }
    }
}
