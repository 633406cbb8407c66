import QtQuick

// An SVG, drawn sharply at whatever size it is shown.
Image {
    id: drawing

    // Rounding up keeps a resize from drawing it again at every pixel.
    readonly property int wanted: Math.max(1, Math.ceil(width * Shell.zoom / 16)) * 16
    property int pixels: 1

    height: width
    sourceSize: Qt.size(pixels, pixels)

    // A layout tries several sizes in one frame. Only the last is worth drawing.
    Connections {
        target: drawing.Window.window
        enabled: drawing.pixels !== drawing.wanted

        function onAfterAnimating(): void {
            drawing.pixels = drawing.wanted;
        }
    }
}
