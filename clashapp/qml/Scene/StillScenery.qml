pragma ComponentBehavior: Bound

import QtQuick
import QtQuick3D
import Kit

// A Stage's scenery on low quality. Once the camera rests, it is rendered a last time with smooth
// edges and kept as a plain picture. That frees the view's buffers, and a software renderer draws it
// three times as fast as a layer.
Item {
    id: still

    required property Stage view
    // Any change here re-renders the picture.
    readonly property string renderKey: [
        width,
        height,
        view.centre,
        view.focalLength,
        view.sceneryState,
        Viewport.pixelRatio,
        canDraw
    ].join()
    readonly property bool canDraw: ![Window.Hidden, Window.Minimized].includes(Window.visibility)
    // "live", then "taking", then "kept".
    property string step: "live"

    function take(): void {
        const key = renderKey;
        step = "taking";
        SceneGrabber.grab(scene, address => {
            if (key === renderKey && step === "taking") {
                picture.source = address;
                step = "kept";
            }
        });
    }

    Component.onDestruction: SceneGrabber.cancel(scene)
    onRenderKeyChanged: {
        step = "live";
        picture.source = "";
        settleDelay.restart();
    }

    Timer {
        id: settleDelay

        interval: 350
        running: true
        onTriggered: {
            if (still.canDraw)
                still.take();
        }
    }

    Loader {
        id: scene

        anchors.fill: parent
        active: still.step !== "kept"

        sourceComponent: View {
            camera: sceneryCamera
            sky: still.view.sky
            sharpness: still.step === "taking" ? 2 : 1

            StageCamera { id: sceneryCamera; view: still.view }
            Loader3D { sourceComponent: still.view.scenery }
        }
    }

    Image { id: picture; anchors.fill: parent; smooth: false }
}
