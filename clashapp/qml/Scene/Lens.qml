import QtQuick
import QtQuick3D

// A perspective camera whose centre of view can sit anywhere in the window, as with a shift lens.
FrustumCamera {
    required property Stage view
    readonly property real pixel: clipNear / view.focalLength

    position: view.eye
    eulerRotation.x: Math.atan2(view.target.y - y, z - view.target.z) * 180 / Math.PI
    clipNear: 1
    clipFar: 160
    left: -view.centre.x * pixel
    right: (view.width - view.centre.x) * pixel
    top: view.centre.y * pixel
    bottom: (view.centre.y - view.height) * pixel
}
