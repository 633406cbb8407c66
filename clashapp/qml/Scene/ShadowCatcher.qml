import QtQuick
import QtQuick3D
import Kit

// A clear disc that shows the shadows which fall on a Decal, on high quality.
Model {
    property real radius

    visible: Shell.highQuality
    source: "#Rectangle"
    eulerRotation.x: -90
    scale: Qt.vector3d(radius / 50, radius / 50, 1)
    castsShadows: false
    // It is drawn after the decals of its floor.
    depthBias: -1000
    materials: CustomMaterial {
        sourceBlend: CustomMaterial.One
        destinationBlend: CustomMaterial.OneMinusSrcAlpha
        fragmentShader: Qt.resolvedUrl("shaders/shadow.frag")
    }
}
