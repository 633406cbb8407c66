import QtQuick

// Draws the sibling before it from a picture, which is renewed only when that changes. Without a
// GPU, that costs a fraction of drawing its rounded shapes and text in each frame.
ShaderEffectSource {
    required sourceItem
    // Room for focus rings and badges.
    property int bleed: 5
    readonly property real density: Shell.zoom * Screen.devicePixelRatio

    x: sourceItem.x - bleed
    y: sourceItem.y - bleed
    width: Math.ceil(sourceItem.width) + 2 * bleed
    height: Math.ceil(sourceItem.height) + 2 * bleed
    // At other magnifications its pixels would fall between the screen's, and blur.
    visible: !Shell.highQuality && sourceItem.visible && Number.isInteger(density)
    hideSource: visible
    smooth: false
    sourceRect: Qt.rect(-bleed, -bleed, width, height)
}
