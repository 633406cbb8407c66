import QtQuick

// Draws `sourceItem`, a sibling, from a texture that is re-rendered only when the item changes. Without
// a GPU, this is much cheaper than drawing its rounded shapes and text in every frame.
ShaderEffectSource {
    required sourceItem
    // Extra margin in the texture, for focus rings and badges that stick out of the item.
    property int bleed: 5

    x: sourceItem.x - bleed
    y: sourceItem.y - bleed
    width: Math.ceil(sourceItem.width) + 2 * bleed
    height: Math.ceil(sourceItem.height) + 2 * bleed
    // Magnified, or off the screen's own pixels, the texture would look blurred.
    visible: !Backend.highQuality && sourceItem.visible && Viewport.zoom === 1 && Number.isInteger(Viewport.pixelRatio)
    hideSource: visible
    smooth: false
    sourceRect: Qt.rect(-bleed, -bleed, width, height)
}
