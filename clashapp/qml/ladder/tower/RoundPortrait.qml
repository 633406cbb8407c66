import QtQuick
import Kit
import "rigs.mjs" as Rigs

// A figure's face in a ring.
Rectangle {
    id: portrait

    // One of the two is given.
    property string figure
    property string hero
    required property color accent

    implicitWidth: 44
    implicitHeight: implicitWidth
    radius: width / 2
    color: Qt.darker(accent, 3)
    border.color: accent
    border.width: width > 60 ? 3 : 2

    SvgImage {
        anchors.centerIn: parent
        width: parent.width - 2 * portrait.border.width
        source: portrait.hero ? `art/portraits/${portrait.hero}.svg` : Rigs.portraitOf(portrait.figure)
    }
}
