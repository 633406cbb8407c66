pragma Singleton
import QtQuick

// Whether animations run, and how fast.
QtObject {
    property bool inBackground
    // Another window has the focus, and nothing happens in this one.
    property bool idle
    // Every endless animation runs only while this is true.
    readonly property bool running: !DialogStack.sceneFrozen && !inBackground && !idle && (Viewport.window?.visible ?? false)
    // How many times faster than usual the turn-based games animate.
    readonly property real speed: Backend.watching ? Backend.shell.replayPlayer.speed : Backend.preferences?.speedFactor ?? 1
    readonly property bool reduced: Backend.preferences?.reducedMotion ?? false
}
