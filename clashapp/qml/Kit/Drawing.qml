import QtQuick

// An SVG, drawn sharply at whatever size it is shown.
Image {
    // Rounding up keeps a resize from drawing it again at every pixel.
    readonly property int pixels: Math.max(1, Math.ceil(width * Shell.zoom / 16)) * 16

    height: width
    sourceSize: Qt.size(pixels, pixels)
}
