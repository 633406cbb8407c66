import QtQuick
import QtQuick3D
import Kit

// The material of all models: their own colours, a soft key light, sky light, a bright rim and fog.
// It lights itself, as Qt's lit shaders are slow without a GPU: each vertex on low quality, and on high
// each pixel, with shadows and reflections.
CustomMaterial {
    property vector3d toKeyLight: StageLighting.toKeyLight
    property color keyLight: StageLighting.sun
    property color skyLight: Theme.skyLight
    property color groundLight: Theme.groundLight
    property color rimLight: Theme.rimLight
    property color fogColor: StageLighting.sky
    property vector2d fogRange: StageLighting.fog
    property color flashColor: Theme.hitFlash
    property real flash
    property real gloss: 1
    // For a ShadowCatcher.
    property real catchRadius
    property matrix4x4 toShadowMap: StageLighting.toShadowMap
    property real shadowSpan: StageLighting.shadowSpan
    property TextureInput shadowMap: TextureInput { texture: StageLighting.shadowMap }

    shadingMode: CustomMaterial.Unshaded
    vertexShader: Qt.resolvedUrl(Backend.highQuality ? "shaders/fine.vert" : "shaders/model.vert")
    fragmentShader: Qt.resolvedUrl(Backend.highQuality ? "shaders/fine.frag" : "shaders/model.frag")
}
