import QtQuick
import QtQuick3D

// The one material of all models: their own colours, soft key light, sky light and a bright rim.
CustomMaterial {
    property color skyLight: "#9c98c4"
    property color groundLight: "#554a70"
    property color rimLight: "#8fa8e8"
    property color flashColor: "white"
    property real flash

    fragmentShader: Qt.resolvedUrl("clay.frag")
}
