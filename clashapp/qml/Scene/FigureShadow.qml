import QtQuick
import QtQuick3D
import Clash.Meshes
import Kit

// On low quality, a figure's shadow as it was drawn at build time. High quality casts real ones, and
// keeps only the shade under the feet.
Node {
    id: shadow

    required property string figure
    // The figure's turn about the vertical, in degrees.
    required property real heading
    required property color tint
    property real footprint: 1
    // For each pre-drawn heading, the shadow's centre and size on the floor.
    readonly property var frames: Joints.shadows(figure)
    readonly property int turn: frames.length && Math.round((heading % 360 + 360) / 360 * frames.length) % frames.length
    readonly property var frame: frames[turn] ?? [0, 0, 0, 0]

    Decal {
        visible: Backend.highQuality
        radius: shadow.footprint
        tint: shadow.tint
    }
    Model {
        visible: !Backend.highQuality && shadow.frames.length > 0
        source: "#Rectangle"
        position: Qt.vector3d(shadow.frame[0], 0, shadow.frame[1])
        eulerRotation.x: -90
        scale: Qt.vector3d(shadow.frame[2] / 100, shadow.frame[3] / 100, 1)
        materials: CustomMaterial {
            property vector4d ink: Qt.vector4d(shadow.tint.r, shadow.tint.g, shadow.tint.b, shadow.tint.a)
            property real row: shadow.turn
            property real rows: shadow.frames.length
            property TextureInput image: TextureInput { texture: sheet }

            shadingMode: CustomMaterial.Unshaded
            sourceBlend: CustomMaterial.One
            destinationBlend: CustomMaterial.OneMinusSrcAlpha
            vertexShader: Qt.resolvedUrl("shaders/decal.vert")
            fragmentShader: Qt.resolvedUrl("shaders/shadow.frag")
        }
    }
    Texture {
        id: sheet

        source: shadow.frames.length ? `qrc:/meshes/${shadow.figure}/shadows.pgm` : ""
    }
}
