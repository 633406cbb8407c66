import QtQuick
import QtQuick3D
import Kit

// A clear disc round the scene's middle that shows the shadows which fall on a Decal, on high quality.
Model {
    id: catcher

    property real radius

    visible: Backend.highQuality
    source: "#Rectangle"
    eulerRotation.x: -90
    scale: Qt.vector3d(radius / 50, radius / 50, 1)
    // It is drawn after the decals of its floor.
    depthBias: -1000
    materials: ModelMaterial {
        catchRadius: catcher.radius
        sourceBlend: CustomMaterial.One
        destinationBlend: CustomMaterial.OneMinusSrcAlpha
        sourceAlphaBlend: CustomMaterial.Zero
        destinationAlphaBlend: CustomMaterial.One
    }
}
