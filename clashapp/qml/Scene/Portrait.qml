import QtQuick
import QtQuick3D

// A still picture of whatever it holds.
View {
    id: portrait

    // The height that is looked at, and how many units the picture spans.
    required property real focusHeight
    required property real span

    camera: lens
    sharpness: 2.5
    Accessible.ignored: true

    Node {
        y: portrait.focusHeight
        eulerRotation.x: -14

        PerspectiveCamera {
            id: lens

            z: portrait.span * 1.6
            fieldOfView: 35
            clipNear: 0.5
            clipFar: 50
        }
    }
    KeyLight { castsShadow: false }
}
