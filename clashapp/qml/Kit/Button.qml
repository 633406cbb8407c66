import QtQuick

Pressable {
    id: control

    property bool primary
    property string emoji
    // Screen readers still read `text`.
    property string shownText: text
    property int size: Theme.bodyText + 1
    // A dimmed button looks disabled but can still be focused and pressed, so it can explain the
    // refusal.
    property bool dimmed: !enabled
    readonly property bool bright: primary && !dimmed && !locked

    horizontalPadding: 16
    opacity: dimmed || locked ? 0.55 : 1

    background: ButtonFace {
        button: control
        upper: control.bright ? Theme.skin.primary : Qt.lighter(Theme.skin.control, 1.2)
        lower: control.bright ? Theme.skin.primaryShade : Theme.skin.control
    }

    contentItem: Item {
        implicitWidth: label.growth > 1 ? label.x + label.implicitWidth : row.width

        Row {
            id: row

            anchors.centerIn: parent
            anchors.verticalCenterOffset: control.down ? 1 : -1
            spacing: 6

            Emoji {
                anchors.verticalCenter: parent.verticalCenter
                visible: text !== ""
                text: control.emoji
                size: control.size + 1
            }
            InnerLabel {
                id: label

                anchors.verticalCenter: parent.verticalCenter
                width: growth > 1 ? Math.min(implicitWidth, control.width - x - 8) : undefined
                text: control.shownText
                size: control.size
                strong: true
                color: control.bright ? Theme.skin.primaryText : Theme.skin.text
            }
        }
    }
}
