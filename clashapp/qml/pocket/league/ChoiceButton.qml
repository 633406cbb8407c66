import QtQuick
import QtQuick.Layouts
import Kit
import ".."

// One of the three choices between battles.
Pressable {
    id: option

    required property string choice
    required property string emoji
    required property string hint
    required property bool large
    readonly property color tint: LeagueSkin.choices[choice]

    Layout.fillWidth: true
    Layout.fillHeight: true
    Layout.preferredWidth: 1
    radius: 14
    padding: 4
    bottomPadding: 7
    Accessible.description: hint

    background: ButtonFace {
        button: option
        upper: Qt.tint(PocketSkin.control, Qt.alpha(option.tint, 0.7))
        lower: Qt.tint(PocketSkin.control, Qt.alpha(option.tint, 0.36))
    }
    contentItem: ColumnLayout {
        spacing: 0

        GridLayout {
            Layout.alignment: Qt.AlignHCenter
            columns: option.large ? 1 : 2
            columnSpacing: 3

            Emoji { Layout.alignment: Qt.AlignHCenter; text: option.emoji; size: option.large ? 44 : 16 }
            InnerLabel { text: option.text; size: option.large ? 22 : Theme.bodyText; strong: true }
        }
        Caption {
            text: option.hint
            size: option.large ? Theme.bodyText : Theme.smallText
            color: PocketSkin.moveHint
            Accessible.ignored: true
        }
    }

    Tip { term: option.choice }
}
