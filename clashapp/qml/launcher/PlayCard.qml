import QtQuick
import QtQuick.Layouts
import Kit

// A run or a challenge that one press starts.
Pressable {
    id: card

    property color accent: Theme.gold
    // Without one, it shows a play sign.
    property string emoji
    property string detail
    property string status
    // It shows only on a wide card.
    property string note
    property bool primary

    Layout.fillWidth: true
    Layout.fillHeight: true
    Layout.preferredWidth: 1
    Layout.minimumHeight: Math.max(implicitHeight, 56)
    radius: 16
    horizontalPadding: 10
    topPadding: 5
    bottomPadding: 8
    Accessible.description: Theme.sentences([detail, status, note])

    component Line: InnerLabel {
        Layout.fillWidth: true
        visible: text !== ""
        size: Theme.smallText
        wrapMode: Text.Wrap
    }

    background: ButtonFace {
        button: card
        upper: card.primary ? Theme.skin.primary : Qt.lighter(Theme.skin.control, 1.25)
        lower: card.primary ? Theme.skin.primaryShade : Qt.darker(Theme.skin.control, 1.25)
        edge: card.primary ? Theme.skin.text : Qt.alpha(card.accent, 0.6)
    }
    contentItem: RowLayout {
        spacing: 9

        Emoji { visible: card.emoji !== "" && card.width >= 190; text: card.emoji; size: 24 }
        Rectangle {
            visible: card.emoji === ""
            implicitWidth: 30
            implicitHeight: 30
            radius: 15
            color: card.primary ? Theme.skin.primaryText : card.accent

            InnerLabel {
                anchors.centerIn: parent
                anchors.horizontalCenterOffset: 1
                text: "▶"
                size: Theme.smallText + 1
                color: card.primary ? Theme.skin.primary : Theme.ink
            }
        }
        ColumnLayout {
            spacing: 1

            Line {
                text: card.text
                size: Theme.bodyText
                strong: true
                color: card.primary ? Theme.skin.primaryText : Theme.skin.text
            }
            GridLayout {
                id: words

                columns: card.width < 280 * Viewport.textGrowth || !card.status ? 1 : 2
                columnSpacing: Theme.gap
                rowSpacing: 0

                Line {
                    Layout.fillWidth: words.columns === 1
                    text: card.detail
                    color: card.primary ? Theme.skin.primaryText : Theme.skin.muted
                }
                Line { text: card.status; strong: true; color: card.accent }
            }
        }
        Line {
            Layout.rightMargin: 6
            visible: text !== "" && card.width > 440
            text: card.note
            size: Theme.smallText + 1
            color: Theme.skin.muted
            horizontalAlignment: Text.AlignRight
        }
    }
}
