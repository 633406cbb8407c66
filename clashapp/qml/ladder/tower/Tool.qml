import QtQuick
import Kit

// A small button of the Tower's bars, with its hotkey.
Pressable {
    id: tool

    property string emoji
    property url picture
    required property string shortcut
    property alias caption: caption.text

    worksInReplay: true
    radius: 14
    horizontalPadding: 8
    background: ButtonFace { button: tool }
    contentItem: Item {
        implicitWidth: face.width

        Row {
            id: face

            anchors.centerIn: parent
            anchors.verticalCenterOffset: -1
            spacing: 2

            Icon { emoji: tool.emoji; picture: tool.picture; size: tool.emoji ? 19 : 24 }
            InnerLabel {
                id: caption

                anchors.verticalCenter: parent.verticalCenter
                strong: true
            }
        }
    }

    Hotkey { action: tool.shortcut; onActivated: tool.activate() }
}
