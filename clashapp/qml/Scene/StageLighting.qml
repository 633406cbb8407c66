pragma Singleton

import QtQuick
import QtQuick3D
import Kit

// The open Stage's light, sky, fog and shadows, for the materials to read.
QtObject {
    property Stage stage
    readonly property color sun: stage?.lightColor ?? Theme.untinted
    readonly property color sky: stage?.sky ?? Theme.emptySky
    readonly property vector2d fog: Qt.vector2d(stage?.fogNear ?? 100, stage?.fogFar ?? 200)
    // The shadows of assets/meshes/shadows.py fall the same way.
    readonly property vector3d keyLightTurn: Qt.vector3d(-49, -39, 0)
    readonly property quaternion keyLightPose: Quaternion.fromEulerAngles(keyLightTurn)
    readonly property vector3d toKeyLight: keyLightPose.times(Qt.vector3d(0, 0, 1))

    readonly property Texture shadowMap: stage?.shadowMap ?? null
    readonly property vector3d shadowCentre: Qt.vector3d(0, 0, -shadowSpan / 8)
    readonly property real shadowSpan: stage?.shadowSpan ?? 1
    // Maps a point of the scene to the shadow map's u, v and depth, each from 0 to 1.
    readonly property matrix4x4 toShadowMap: {
        const rows = [Qt.vector3d(1, 0, 0), Qt.vector3d(0, -1, 0), Qt.vector3d(0, 0, -0.5)]
            .map(axis => keyLightPose.times(axis).times(1 / shadowSpan))
            .map(row => [row.x, row.y, row.z, 0.5 - row.dotProduct(shadowCentre)]);
        return Qt.matrix4x4([...rows[0], ...rows[1], ...rows[2], 0, 0, 0, 1]);
    }
}
