pragma ComponentBehavior: Bound

import QtQuick
import QtQuick3D
import Kit

// A Stage's scenery on low quality. Once the camera rests, it is rendered a last time with smooth
// edges and kept as a plain picture, which draws faster and frees the view's buffers.
Item {
    id: still

    required property Stage view
    readonly property string framing: [width, height, view.centre, view.focalLength, view.sceneryState, Screen.devicePixelRatio].join()
    property string keptFraming
    readonly property bool kept: keptFraming === framing

    function keep(): void {
        const scene = live.item as View, wanted = framing;
        scene.sharpness = 2;
        scene.grabToImage(result => {
            picture.source = result.url;
            keptFraming = wanted;
        });
    }

    onFramingChanged: resting.restart()

    Timer {
        id: resting

        interval: 350
        running: !still.kept && Shell.awake
        onTriggered: still.keep()
    }

    Loader {
        id: live

        anchors.fill: parent
        active: !still.kept

        sourceComponent: View {
            camera: lens
            sky: still.view.sky

            Lens { id: lens; view: still.view }
            Loader3D { sourceComponent: still.view.scenery }
        }
    }

    Image {
        id: picture

        visible: false
        smooth: false
        cache: false
    }
    ShaderEffect {
        readonly property Image source: picture

        anchors.fill: parent
        visible: still.kept
        blending: false
    }
}
