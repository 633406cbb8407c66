pragma ComponentBehavior: Bound

import QtQuick
import QtQuick3D
import Kit

// A 3D scene in two parts: scenery that never moves, and actors that do.
//
// On low quality the scenery is rendered once, into a picture, and the actors are drawn straight
// into the window over it. Without a GPU that is several times faster than one view. On high
// quality both share one view, for antialiasing and moving shadows.
Item {
    id: stage

    required property Component scenery
    property color lightColor: "white"
    required property vector3d eye
    property vector3d target
    // Where the target appears, and how many pixels a unit at distance 1 covers.
    property point centre: Qt.point(width / 2, height / 2)
    property real focalLength: height
    property color sky
    property real fogNear
    property real fogFar
    default property alias actors: cast.data

    // Where a point of the scene appears in this item.
    function project(spot: vector3d): point {
        const forward = target.minus(eye).normalized();
        const up = Qt.vector3d(1, 0, 0).crossProduct(forward);
        const offset = spot.minus(eye);
        const magnified = focalLength / offset.dotProduct(forward);
        return Qt.point(centre.x + offset.x * magnified, centre.y - offset.dotProduct(up) * magnified);
    }

    Accessible.ignored: true

    component Air: SceneEnvironment {
        clearColor: stage.sky
        backgroundMode: SceneEnvironment.Color
        antialiasingMode: SceneEnvironment.MSAA
        fog: Fog {
            enabled: true
            depthEnabled: true
            color: stage.sky
            depthNear: stage.fogNear
            depthFar: stage.fogFar
        }
    }

    // A View3D picks on every pointer move, and crashes if it leaves the window while hovered.
    Item { id: nowhere }

    Loader {
        anchors.fill: parent
        active: !Shell.highQuality

        sourceComponent: View3D {
            containmentMask: nowhere
            camera: sceneryLens
            environment: Air {}

            Lens { id: sceneryLens; view: stage }
            KeyLight { color: stage.lightColor; castsShadow: true }
            Loader3D { sourceComponent: stage.scenery }
        }
    }

    View3D {
        anchors.fill: parent
        containmentMask: nowhere
        camera: lens
        renderMode: Shell.highQuality ? View3D.Offscreen : View3D.Inline
        environment: Air {
            backgroundMode: Shell.highQuality ? SceneEnvironment.Color : SceneEnvironment.Transparent
            antialiasingMode: Shell.highQuality ? SceneEnvironment.MSAA : SceneEnvironment.NoAA
        }

        Lens { id: lens; view: stage }
        KeyLight { color: stage.lightColor; castsShadow: Shell.highQuality }
        Loader3D {
            active: Shell.highQuality
            sourceComponent: stage.scenery
        }
        Node { id: cast }
    }
}
