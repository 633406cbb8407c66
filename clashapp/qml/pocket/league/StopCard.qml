import QtQuick
import QtQuick.Layouts
import Clash.Pocket
import Kit

// A healer, a trader or an event: its picture and its story.
Section {
    id: card

    required property LeagueScene scene
    required property bool large

    objectName: "stop"
    padding: large ? 14 : 7
    border.color: Theme.gold
    border.width: 2
    Accessible.name: scene.stopName

    GridLayout {
        columns: card.large ? 1 : 2
        columnSpacing: 8

        SvgImage {
            Layout.alignment: Qt.AlignTop | Qt.AlignHCenter
            Layout.preferredWidth: card.large ? 330 : 114
            Layout.preferredHeight: Layout.preferredWidth * 2 / 3
            source: card.scene.stopPicture
            fillMode: Image.PreserveAspectCrop
        }
        ColumnLayout {
            spacing: 2

            Paragraph { text: card.scene.stopName; size: card.large ? 26 : Theme.largeText; strong: true; color: Theme.gold }
            Paragraph { text: card.scene.stopText; size: card.large ? Theme.bodyText + 1 : Theme.smallText; color: Theme.skin.text }
        }
    }
}
