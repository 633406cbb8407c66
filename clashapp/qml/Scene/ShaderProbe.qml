import QtQuick
import QtQuick3D
import Kit

// Draws a white square with the Stage's shaders, out of sight. Qt draws nothing for a shader that
// fails, and tells the app nothing.
View {
    id: probe

    x: -2 * width
    width: 16
    height: 16
    sky: Theme.emptySky
    multisampled: Backend.highQuality
    inScreenColours: true
    camera: eye
    effect: bloom.item as Effect

    Component.onDestruction: SceneGrabber.cancel(probe)

    Timer {
        interval: 300
        repeat: true
        running: probe.Window.visibility !== Window.Minimized && !Motion.inBackground
        onTriggered: {
            const high = Backend.highQuality;
            SceneGrabber.grab(probe, (_, picture) => Backend.shell.sceneCheck.check(picture, high));
        }
    }

    PerspectiveCamera { id: eye; z: 1; clipNear: 0.5; clipFar: 50 }
    Model { source: "#Rectangle"; materials: ModelMaterial { flash: 1; fogRange: Qt.vector2d(1000, 2000) } }
    Loader3D { id: bloom; active: Backend.highQuality; sourceComponent: Bloom {} }
}
