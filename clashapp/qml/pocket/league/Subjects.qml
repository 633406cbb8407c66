pragma ComponentBehavior: Bound

import QtQuick
import Kit
import ".."

SubjectStyle {
    tints: Object.assign({item: LeagueSkin.choices.item, move: LeagueSkin.choices.move}, PocketSkin.types)
    figure: SubjectFigure {
        id: figure

        SvgImage {
            width: figure.width
            source: figure.width < 64 ? `image://part/pocket/league/art/${figure.subjectId}/portrait` : `art/${figure.subjectId}.svg`
        }
    }
}
