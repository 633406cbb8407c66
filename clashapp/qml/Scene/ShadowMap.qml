import QtQuick
import QtQuick3D
import Kit

// The scene's depth as seen from the key light. Qt's own shadow maps cost ten times the rest of
// the frame on a software renderer.
Item {
    id: map

    required property Node casters
    readonly property alias picture: copy

    width: 1280
    height: width

    // Materials read this copy, because they cannot read the texture that they are drawing into.
    ShaderEffectSource {
        id: copy

        visible: false
        smooth: false
        hideSource: true
        textureSize: Qt.size(map.width, map.height)
        sourceItem: view
    }
    View {
        id: view

        anchors.fill: parent
        explicitTextureWidth: width
        explicitTextureHeight: height
        smooth: false
        sky: Theme.untinted
        camera: sun
        importScene: map.casters

        OrthographicCamera {
            id: sun

            position: StageLighting.shadowCentre.plus(StageLighting.toKeyLight.times(StageLighting.shadowSpan))
            eulerRotation: StageLighting.keyLightTurn
            horizontalMagnification: map.width / StageLighting.shadowSpan
            verticalMagnification: horizontalMagnification
            clipNear: 0.1
            clipFar: 2 * StageLighting.shadowSpan
        }
    }
}
