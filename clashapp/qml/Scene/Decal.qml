import QtQuick
import QtQuick3D

// A picture that lies flat: a contact shadow, an aura or a pattern on a floor.
Model {
    id: decal

    property alias picture: texture.source
    property color tint: "white"
    property real radius: 1

    source: "#Rectangle"
    eulerRotation.x: -90
    scale: Qt.vector3d(radius / 50, radius / 50, 1)
    castsShadows: false
    materials: PrincipledMaterial {
        lighting: PrincipledMaterial.NoLighting
        alphaMode: PrincipledMaterial.Blend
        baseColor: decal.tint
        baseColorMap: Texture {
            id: texture

            source: "../Kit/art/glow.svg"
        }
    }
}
