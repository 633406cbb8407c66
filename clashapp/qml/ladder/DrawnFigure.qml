import QtQuick
import Kit

// One of the Ladder's or the Tower's drawings, standing still. Where it is small, only its face shows.
SubjectFigure {
    id: figure

    required property string drawing

    SvgImage {
        anchors.centerIn: parent
        width: figure.width * 0.94
        source: figure.width < 64 ? `image://part/${figure.drawing}/portrait` : `../${figure.drawing}.svg`
    }
}
