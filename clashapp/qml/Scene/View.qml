import QtQuick
import QtQuick3D
import Kit

// A View3D that takes no input. One that does picks on every move of the pointer, and crashes if it
// leaves the window while hovered.
View3D {
    id: view

    property color sky: "transparent"
    property bool multisampled
    property Effect effect
    // Its materials give the screen's own colours, which blend and smooth edges as the eye expects.
    property bool inScreenColours
    // The supersampling factor. Without a GPU, it smooths edges more cheaply than multisampling.
    property real sharpness: 1
    readonly property real density: sharpness < 1 ? sharpness : Math.max(sharpness, Viewport.pixelRatio)
    // Each sample takes 8 bytes. The more pixels there are, the fewer samples an edge needs.
    readonly property real megapixels: width * height * density * density / 1e6

    explicitTextureWidth: width * density
    explicitTextureHeight: height * density
    smooth: true
    containmentMask: Item {}
    environment: SceneEnvironment {
        clearColor: view.sky
        effects: view.effect ? [view.effect] : []
        tonemapMode: view.inScreenColours ? SceneEnvironment.TonemapModeNone : SceneEnvironment.TonemapModeLinear
        backgroundMode: view.sky.a ? SceneEnvironment.Color : SceneEnvironment.Transparent
        antialiasingMode: view.multisampled ? SceneEnvironment.MSAA : SceneEnvironment.NoAA
        antialiasingQuality: view.megapixels < 2.2 ? SceneEnvironment.VeryHigh
            : view.megapixels < 4.4 ? SceneEnvironment.High : SceneEnvironment.Medium
    }
}
