import QtQuick
import Kit
import "rigs.mjs" as Rigs

SubjectStyle {
    tints: Object.assign({enemy: LadderSkin.cards.power}, LadderSkin.cards)
    figure: DrawnFigure { drawing: Rigs.figureOf(subjectId).drawing }
}
