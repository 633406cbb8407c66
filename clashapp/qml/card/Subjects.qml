pragma ComponentBehavior: Bound

import QtQuick
import Kit
import Scene

SubjectStyle {
    tints: Object.assign({enemy: CardSkin.motes, boss: CardSkin.bossName}, CardSkin.elements)
    edges: CardSkin.rarities
    wash: CardSkin.itemCardWash
    missingCard: CardSkin.missingCard
    costEmoji: "⚡"

    figure: SubjectFigure {
        id: figure

        Portrait {
            anchors.fill: parent
            focusHeight: figure.width < 64 ? 2 : 1.75
            span: figure.width < 64 ? 3 : 4

            Mage { mageId: figure.subjectId; side: -1; time: 0; eulerRotation.y: 30 }
        }
    }
}
