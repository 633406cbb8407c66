pragma ComponentBehavior: Bound

import QtQuick
import QtQuick3D
import Kit

// A 3D scene in two parts: scenery that never moves, and actors that do.
//
// On low quality the scenery is rendered once, into a picture, and the actors are drawn straight
// into the window over it. Without a GPU that is several times faster than one view. On high
// quality both share one view, for antialiasing and shadow maps.
Item {
    id: stage

    required property Component scenery
    required property vector3d eye
    property vector3d target
    // Where the target appears, and how many pixels a unit at distance 1 covers.
    property point centre: Qt.point(width / 2, height / 2)
    property real focalLength: height
    property color lightColor: "white"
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

    objectName: "stage"
    Accessible.ignored: true
    Component.onCompleted: Weather.stage = stage

    Loader {
        anchors.fill: parent
        active: !Shell.highQuality

        sourceComponent: View {
            camera: sceneryLens
            sky: stage.sky

            Lens { id: sceneryLens; view: stage }
            Loader3D { sourceComponent: stage.scenery }
        }
    }

    View {
        anchors.fill: parent
        camera: lens
        renderMode: Shell.highQuality ? View3D.Offscreen : View3D.Inline
        sky: Shell.highQuality ? stage.sky : "transparent"
        antialiased: Shell.highQuality

        Lens { id: lens; view: stage }
        KeyLight { visible: Shell.highQuality }
        Loader3D {
            active: Shell.highQuality
            sourceComponent: stage.scenery
        }
        Node { id: cast }
    }
}
