import QtQuick
import Kit
import ".."

// A creature's item, at the corner of the portrait that is its parent.
Circle {
    id: held

    required property string picture

    x: parent.width - width * 0.7
    y: parent.height - height * 0.85
    width: Math.max(20, parent.width * 0.38)
    visible: picture !== ""
    color: PocketSkin.dialog
    border.color: PocketSkin.edge

    Icon { anchors.fill: parent; anchors.margins: 1; picture: held.picture }
}
