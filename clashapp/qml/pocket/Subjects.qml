pragma ComponentBehavior: Bound

import QtQuick
import Kit
import Scene

SubjectStyle {
    figure: SubjectFigure {
        id: figure

        Portrait {
            anchors.fill: parent
            focusHeight: figure.width < 64 ? 1.85 : 1.6
            span: figure.width < 64 ? 3.3 : 4.2

            Creature { species: figure.subjectId; heading: 24; grounded: false }
        }
    }
}
