import QtQuick

// An SVG, drawn sharply at whatever size it is shown.
Image {
    id: drawing

    // That of the whole drawing, where this shows a cut of it.
    property real pageWidth: width
    // Rounded up to a multiple of 16, so that a resize does not re-render the SVG at every pixel.
    readonly property int wanted: Math.max(1, Math.ceil(pageWidth * Viewport.zoom / 16)) * 16
    property int pixels: 1

    height: width
    sourceSize: Qt.size(pixels, pixels)

    // A layout may try several sizes in one frame, so the SVG is rendered only at the last one.
    Connections {
        target: drawing.Window.window
        enabled: drawing.pixels !== drawing.wanted

        function onAfterAnimating(): void {
            drawing.pixels = drawing.wanted;
        }
    }
}
