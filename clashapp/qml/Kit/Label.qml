import QtQuick

Text {
    property int size: Theme.bodyText
    property bool strong

    // Qt would otherwise render anything that looks like HTML.
    textFormat: Text.PlainText
    color: Theme.skin.text
    font.family: Theme.font
    font.pixelSize: size
    font.weight: strong ? Font.ExtraBold : Font.Medium
    Accessible.role: Accessible.StaticText
    Accessible.name: text
}
