pragma ComponentBehavior: Bound

import QtQuick
import Kit

SubjectStyle {
    tints: ({fighter: StreetSkin.meterEnd, boss: StreetSkin.hitBox})

    figure: SubjectFigure {
        id: figure

        FighterFigure {
            x: figure.width / 2 - bodyHeight * 0.04
            y: figure.height * 0.94
            bodyHeight: figure.height * 0.76
            look: StreetSkin.looks[figure.subjectId]
        }
    }
}
