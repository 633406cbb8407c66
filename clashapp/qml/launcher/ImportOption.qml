import QtQuick
import QtQuick.Layouts
import Kit

// One of two things that an import cannot join, with what tells it from the other.
RadioOption {
    id: option

    required property string details

    Layout.fillWidth: true
    Layout.fillHeight: true
    implicitWidth: Theme.touchSize
    implicitHeight: implicitContentHeight + topPadding + bottomPadding
    horizontalPadding: 10
    verticalPadding: 10
    Accessible.description: details

    background: Rectangle {
        radius: option.radius
        color: option.checked ? Qt.alpha(Theme.skin.primary, 0.14) : LauncherSkin.settingRow
        border.color: option.checked ? Theme.skin.primary : Theme.skin.edge
        border.width: option.checked ? 2 : 1
    }
    contentItem: ColumnLayout {
        spacing: 4

        RowLayout {
            spacing: 7

            Rectangle {
                implicitWidth: 18
                implicitHeight: 18
                radius: 9
                color: Theme.well
                border.color: option.checked ? Theme.skin.primary : Theme.skin.muted
                border.width: 2

                Rectangle { anchors.centerIn: parent; visible: option.checked; width: 8; height: 8; radius: 4; color: Theme.skin.primary }
            }
            InnerLabel { Layout.fillWidth: true; text: option.text; strong: true; wrapMode: Text.Wrap }
        }
        InnerLabel {
            Layout.fillWidth: true
            Layout.fillHeight: true
            // On a phone each fact gets a line, level with the same fact of the other option.
            text: option.width < 200 ? option.details.replace(/ · /g, "\n") : option.details
            size: Theme.smallText + 1
            color: option.checked ? Theme.skin.text : Theme.skin.muted
            wrapMode: Text.Wrap
        }
    }
}
