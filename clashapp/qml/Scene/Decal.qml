import QtQuick
import QtQuick3D
import Kit

// A picture that lies flat: an aura, a contact shadow or a pattern on a floor.
Model {
    id: decal

    property url picture: Qt.resolvedUrl("sprites/glow.svg")
    property color tint: Theme.untinted
    property real radius: 1
    // It glows on high quality.
    property bool luminous: true

    source: "#Rectangle"
    eulerRotation.x: -90
    scale: Qt.vector3d(radius / 50, radius / 50, 1)
    materials: CustomMaterial {
        property vector4d ink: Qt.vector4d(decal.tint.r, decal.tint.g, decal.tint.b, decal.tint.a)
        property TextureInput image: TextureInput { texture: sheet }

        shadingMode: CustomMaterial.Unshaded
        sourceBlend: CustomMaterial.One
        destinationBlend: CustomMaterial.OneMinusSrcAlpha
        sourceAlphaBlend: Backend.highQuality && !decal.luminous ? CustomMaterial.Zero : CustomMaterial.One
        destinationAlphaBlend: CustomMaterial.OneMinusSrcAlpha
        vertexShader: Qt.resolvedUrl("shaders/decal.vert")
        fragmentShader: Qt.resolvedUrl("shaders/decal.frag")
    }

    Texture {
        id: sheet

        source: decal.picture
        tilingModeHorizontal: Texture.ClampToEdge
        tilingModeVertical: Texture.ClampToEdge
    }
}
