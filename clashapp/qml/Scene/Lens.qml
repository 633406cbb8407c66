import QtQuick
import QtQuick3D

// A perspective camera whose centre of view can sit anywhere in the window, as with a shift lens.
FrustumCamera {
    required property Stage stage
    readonly property real pixel: clipNear / stage.focalLength

    position: stage.eye
    eulerRotation.x: Math.atan2(stage.target.y - y, z - stage.target.z) * 180 / Math.PI
    clipNear: 1
    clipFar: 160
    left: -stage.centre.x * pixel
    right: (stage.width - stage.centre.x) * pixel
    top: stage.centre.y * pixel
    bottom: (stage.centre.y - stage.height) * pixel
}
