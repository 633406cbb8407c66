import QtQuick

Pressable {
    id: button

    property bool primary
    property string emoji
    property int size: Theme.bodyText + 1
    readonly property bool bright: primary && enabled

    horizontalPadding: 16
    opacity: enabled ? 1 : 0.55

    background: ButtonFace {
        button: button
        upper: button.bright ? Theme.skin.primary : Qt.lighter(Theme.skin.control, 1.2)
        lower: button.bright ? Theme.skin.primaryShade : Theme.skin.control
    }

    contentItem: Item {
        implicitWidth: row.width

        Row {
            id: row

            anchors.centerIn: parent
            anchors.verticalCenterOffset: button.down ? 1 : -1
            spacing: 6

            Emoji {
                anchors.verticalCenter: parent.verticalCenter
                visible: text !== ""
                text: button.emoji
                size: button.size + 1
            }
            Label {
                anchors.verticalCenter: parent.verticalCenter
                text: button.text
                size: button.size
                strong: true
                color: button.bright ? Theme.skin.primaryText : Theme.skin.text
                Accessible.ignored: true
            }
        }
    }
}
