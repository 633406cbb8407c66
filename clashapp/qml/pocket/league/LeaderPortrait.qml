import QtQuick
import Clash.Pocket
import Kit

// A trainer's face on the colour of their arena, as a tile or as a round badge.
Rectangle {
    id: portrait

    required property string leader
    property bool round
    readonly property color tint: Looks.ofLeader(leader).tint ?? Theme.skin.dialog

    implicitHeight: implicitWidth
    radius: width * (round ? 0.5 : 0.18)
    gradient: VerticalGradient { upper: Qt.darker(portrait.tint, 2.2); lower: portrait.tint }

    SvgImage {
        anchors.centerIn: parent
        width: portrait.width - 2 * portrait.border.width
        source: !portrait.leader ? "" : portrait.round ? `image://part/pocket/league/art/${portrait.leader}/portrait` : `art/${portrait.leader}.svg`
    }
}
