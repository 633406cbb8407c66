import QtQuick
import Kit
import ".." as Ladder
import "rigs.mjs" as Rigs

SubjectStyle {
    tints: Object.assign({}, TowerSkin.cards, TowerSkin.rooms)
    edges: TowerSkin.rarities
    figure: Ladder.DrawnFigure { drawing: Rigs.figureOf(subjectId).drawing }
}
