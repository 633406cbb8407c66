import QtQuick
import QtQuick3D

// On low quality only the scenery's picture is rendered with shadows, and only once.
DirectionalLight {
    eulerRotation: Qt.vector3d(-52, -28, 0)
    brightness: 0.85
    shadowFactor: 75
    shadowMapQuality: Light.ShadowMapQualityHigh
    shadowMapFar: 34
    shadowBias: 0.06
    softShadowQuality: Light.PCF16
    pcfFactor: 0.07
}
