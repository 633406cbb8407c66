import QtQuick
import QtQuick.Effects

// Hides `source` and shows a blurred copy of it. The blur runs at a quarter of the size, for speed.
Item {
    id: blurred

    required property Item source
    readonly property real reduction: 4 * Viewport.zoom
    readonly property size reducedSize: Qt.size(Math.ceil(width / reduction), Math.ceil(height / reduction))

    ShaderEffectSource {
        id: shrunk

        visible: false
        sourceItem: blurred.source
        hideSource: true
        smooth: true
        textureSize: blurred.reducedSize
    }
    MultiEffect {
        width: blurred.reducedSize.width
        height: blurred.reducedSize.height
        source: shrunk
        autoPaddingEnabled: false
        blurEnabled: true
        blurMax: 16
        blur: 1
        brightness: -0.08
        layer.enabled: true
        layer.smooth: true
        transformOrigin: Item.TopLeft
        scale: blurred.reduction
    }
}
