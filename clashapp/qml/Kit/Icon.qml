pragma ComponentBehavior: Bound

import QtQuick

// A drawn picture, or an emoji where there is none.
Item {
    id: icon

    property string emoji
    property url picture
    // The emoji's. A picture fills the item.
    property real size: 16

    implicitWidth: size * 1.2
    implicitHeight: size * 1.2

    Emoji { anchors.centerIn: parent; visible: !drawing.active; text: visible ? icon.emoji : ""; size: icon.size }

    Loader {
        id: drawing

        anchors.centerIn: parent
        width: Math.min(icon.width, icon.height)
        height: width
        active: icon.picture.toString() !== ""
        sourceComponent: SvgImage { source: icon.picture }
    }
}
