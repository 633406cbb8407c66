pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Effects
import Clash.Pocket
import Kit

// A square portrait of a species.
Rectangle {
    id: portrait

    required property PortraitRenderer renderer
    required property string species
    property bool grey
    readonly property color tint: grey
        ? PocketSkin.faintedPortrait
        : Looks.ofSpecies(species) || PocketSkin.defaultPortrait

    implicitHeight: implicitWidth
    radius: width * 0.18
    gradient: VerticalGradient { upper: Qt.darker(portrait.tint, 2.6); lower: Qt.darker(portrait.tint, 1.25) }

    ShaderEffectSource {
        readonly property int pixels: Math.ceil(width * Viewport.zoom * Viewport.pixelRatio * 2)

        anchors.fill: parent
        sourceItem: portrait.renderer?.portraitOf(portrait.species) ?? null
        textureSize: Qt.size(pixels, pixels)
        layer.enabled: portrait.grey
        layer.effect: MultiEffect { saturation: -1 }
    }
}
