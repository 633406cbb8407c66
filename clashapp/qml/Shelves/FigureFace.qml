import QtQuick
import Kit
import "../career"

// A subject's art over its name, in the shape of a card.
Rectangle {
    id: face

    property alias subject: art.subject
    property alias unknown: art.unknown
    required property string name

    radius: Math.min(16, width * 0.13)
    color: Qt.tint(Theme.well, Qt.alpha(art.tint, unknown ? 0.06 : 0.2))
    border.color: Qt.alpha(art.tint, unknown ? 0.3 : 0.9)
    border.width: 2

    SubjectArt { id: art; x: 5; y: 5; width: face.width - 10; radius: face.radius - 4; subject: null }
    InnerLabel {
        x: 3
        y: art.y + art.height
        width: face.width - 2 * x
        height: face.height - y - 3
        text: face.name
        size: face.width < 140 ? Theme.bodyText : Theme.largeText
        font.weight: face.unknown ? Font.Medium : Font.Bold
        color: face.unknown ? Theme.skin.muted : Theme.skin.text
        wrapMode: Text.WordWrap
        fontSizeMode: Text.Fit
        // So that the longest word fits a phone's tile.
        font.letterSpacing: face.width < 110 ? -0.3 : 0
        minimumPixelSize: Theme.smallText
        horizontalAlignment: Text.AlignHCenter
        verticalAlignment: Text.AlignVCenter
    }
}
