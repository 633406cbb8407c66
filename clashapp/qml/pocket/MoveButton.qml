pragma ComponentBehavior: Bound

import QtQuick
import Kit

// One action, in its own colour, over a line on what it does.
ActionButton {
    id: choice

    required property string emoji
    property url picture
    required property string hint
    required property bool compact
    property alias tip: explanation
    property int size: compact ? Theme.bodyText : 19
    // The icon stands beside the hint, which leaves a long name the whole width.
    property bool iconBelow
    property color tint: PocketSkin.moves[hotkey]

    height: compact ? 58 : 64
    opacity: enabled ? 1 : 0.5
    Accessible.description: hint
    background: ButtonFace {
        button: choice
        upper: Qt.tint(PocketSkin.control, Qt.alpha(choice.tint, 0.62))
        lower: Qt.tint(PocketSkin.control, Qt.alpha(choice.tint, 0.36))
    }

    Tip { id: explanation; term: choice.hotkey }
    Column {
        y: (choice.height - 3 - height) / 2 + (choice.down ? 2 : 0)
        width: choice.width

        Row {
            anchors.horizontalCenter: parent.horizontalCenter
            spacing: 3

            Sign { visible: !choice.iconBelow }
            InnerLabel {
                text: choice.text
                size: choice.size
                strong: true
                font.letterSpacing: choice.iconBelow && choice.compact ? -0.4 : 0
            }
        }
        Row {
            anchors.horizontalCenter: parent.horizontalCenter
            spacing: 3

            Sign { id: below; visible: choice.iconBelow }
            InnerLabel {
                anchors.verticalCenter: parent.verticalCenter
                width: Math.min(implicitWidth, choice.width - 8 - (below.visible ? below.width : 0))
                text: choice.hint
                size: choice.compact ? Theme.smallText : Theme.smallText + 1
                color: PocketSkin.moveHint
                lineHeight: 0.9
                wrapMode: Text.Wrap
                horizontalAlignment: Text.AlignHCenter
            }
        }
    }

    component Sign: Icon {
        anchors.verticalCenter: parent.verticalCenter
        emoji: choice.emoji
        picture: choice.picture
        size: choice.compact ? 13 : 18
    }
}
