import QtQuick

// Colour glyphs are bitmaps, so they are drawn at the magnified size and scaled back.
Item {
    property alias text: glyph.text
    property real size: 16

    implicitWidth: size * 1.2
    implicitHeight: size * 1.2

    Text {
        id: glyph

        anchors.centerIn: parent
        textFormat: Text.PlainText
        font.pixelSize: Math.max(1, Math.round(parent.size * Viewport.zoom))
        scale: 1 / Viewport.zoom
    }
}
