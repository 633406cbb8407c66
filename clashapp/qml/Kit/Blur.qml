import QtQuick
import QtQuick.Effects

// Shows a sibling blurred, in its place. The work is done at an eighth of the size.
Item {
    id: frost

    required property Item source
    readonly property size small: Qt.size(Math.ceil(width / 8), Math.ceil(height / 8))

    ShaderEffectSource {
        id: shrunk

        visible: false
        sourceItem: frost.source
        hideSource: true
        textureSize: frost.small
    }
    MultiEffect {
        width: frost.small.width
        height: frost.small.height
        source: shrunk
        autoPaddingEnabled: false
        blurEnabled: true
        blurMax: 10
        blur: 1
        brightness: -0.08
        layer.enabled: true
        layer.smooth: true
        transformOrigin: Item.TopLeft
        scale: 8
    }
}
