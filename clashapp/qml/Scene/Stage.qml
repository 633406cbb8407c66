pragma ComponentBehavior: Bound

import QtQuick
import QtQuick3D
import Kit

// A 3D scene in three layers: scenery that never moves, actors that do, and particles.
//
// On low quality the scenery is rendered once, and each frame draws only the area of the actors.
// Without a GPU that is several times faster than one view. On high quality scenery and actors
// share one view, and cast shadows on each other.
Item {
    id: stage

    required property Component scenery
    // Bind this to any value that the scenery depends on. A change re-renders the cached scenery.
    property var sceneryState
    default property alias actors: actorRoot.data
    property alias particles: particleRoot.data
    // The part of this item that the actors never leave.
    property rect actionArea

    required property vector3d eye
    property vector3d target
    // Where the target appears, and how many pixels a unit at distance 1 covers.
    property point centre: Qt.point(width / 2, height / 2)
    property real focalLength: height
    // Set while the stage is shown behind a Blur, to render the actors at a lower resolution.
    property bool blurred
    property color lightColor: Theme.untinted
    property color sky
    property real fogNear
    property real fogFar
    // The width of the part of the scene that has shadows on high quality.
    property real shadowSpan: 18
    readonly property Texture shadowMap: shadows.item ? shadowTexture : null

    // Where a point of the scene appears in this item.
    function project(spot: vector3d): point {
        const forward = target.minus(eye).normalized();
        const up = Qt.vector3d(1, 0, 0).crossProduct(forward);
        const offset = spot.minus(eye);
        const magnified = focalLength / offset.dotProduct(forward);
        return Qt.point(centre.x + offset.x * magnified, centre.y - offset.dotProduct(up) * magnified);
    }

    // The rectangle, in whole pixels, between the projections of two points of the scene.
    function areaBetween(topLeft: vector3d, bottomRight: vector3d): rect {
        const from = project(topLeft), to = project(bottomRight);
        const left = Math.max(0, Math.floor(from.x)), top = Math.max(0, Math.floor(from.y));
        return Qt.rect(left, top, Math.ceil(Math.min(width, to.x)) - left, Math.ceil(Math.min(height, to.y)) - top);
    }

    objectName: "stage"
    Accessible.ignored: true
    Component.onCompleted: StageLighting.stage = stage

    Loader {
        anchors.fill: parent
        active: !Backend.highQuality

        sourceComponent: StillScenery { view: stage }
    }

    // The shader probe starts after the first frames, so that it does not delay them.
    Timer { interval: 200; running: true; onTriggered: probe.isDue = true }
    Loader {
        id: probe

        property bool isDue

        active: isDue && !Backend.shell.sceneCheck.settled.includes(Backend.highQuality)
        sourceComponent: ShaderProbe {}
    }

    Node {
        id: world

        Loader3D { active: Backend.highQuality; sourceComponent: stage.scenery }
        Node { id: actorRoot }
    }
    Loader {
        id: shadows

        active: Backend.highQuality

        sourceComponent: ShadowMap { casters: world }
    }

    View {
        x: actorCamera.area.x
        y: actorCamera.area.y
        width: actorCamera.area.width
        height: actorCamera.area.height
        visible: width > 0 && height > 0
        sharpness: stage.blurred ? 0.25 : Backend.highQuality ? 1 : Math.max(1, Math.min(1.5, 2 / Viewport.zoom))
        multisampled: Backend.highQuality
        camera: actorCamera
        importScene: world
        inScreenColours: true
        effect: bloom.item as Effect

        StageCamera {
            id: actorCamera

            view: stage
            area: Backend.highQuality ? Qt.rect(0, 0, stage.width, stage.height) : stage.actionArea

            // The sky is a wall deep in the fog, as the view's background would glow.
            Loader3D {
                active: Backend.highQuality

                sourceComponent: Model { z: -150; source: "#Rectangle"; scale: Qt.vector3d(20, 20, 1); materials: ModelMaterial {} }
            }
        }
        Texture {
            id: shadowTexture

            sourceItem: (shadows.item as ShadowMap)?.picture ?? null
            minFilter: Texture.Nearest
            magFilter: Texture.Nearest
            tilingModeHorizontal: Texture.ClampToEdge
            tilingModeVertical: Texture.ClampToEdge
        }
        Loader3D { id: bloom; active: Backend.highQuality; sourceComponent: Bloom {} }
    }

    View {
        anchors.fill: parent
        camera: particleCamera
        renderMode: Backend.highQuality ? View3D.Offscreen : View3D.Inline
        effect: particleBloom.item as Effect

        StageCamera { id: particleCamera; view: stage }
        Node { id: particleRoot }
        Loader3D { id: particleBloom; active: Backend.highQuality; sourceComponent: Bloom { clear: 1; strength: 0.5 } }
    }
}
