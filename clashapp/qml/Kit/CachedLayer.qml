import QtQuick

// Draws `sourceItem`, a sibling, from a texture that is re-rendered only when the item changes. Without
// a GPU, this is much cheaper than drawing its rounded shapes and text in every frame.
ShaderEffectSource {
    required sourceItem
    // Extra margin in the texture, for focus rings and badges that stick out of the item.
    property int bleed: 5
    // The part of the parent that it covers. It is widened to whole pixels of the screen, as the
    // texture would otherwise look blurred.
    property rect area: Qt.rect(sourceItem.x - bleed, sourceItem.y - bleed, sourceItem.width + 2 * bleed, sourceItem.height + 2 * bleed)
    readonly property real density: Viewport.zoom * Viewport.pixelRatio

    x: Math.floor(area.x * density) / density
    y: Math.floor(area.y * density) / density
    width: Math.ceil((area.right - x) * density) / density
    height: Math.ceil((area.bottom - y) * density) / density
    visible: !Backend.highQuality && sourceItem.visible
    hideSource: visible
    smooth: false
    sourceRect: Qt.rect(x - sourceItem.x, y - sourceItem.y, width, height)
    textureSize: Qt.size(Math.round(width * density), Math.round(height * density))
}
