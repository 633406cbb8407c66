pragma Singleton

import QtQuick

// What every control may know of the window, and ask of it. Main.qml is on the other side.
QtObject {
    property Window window
    property bool highQuality
    // What a notch or the system's bars cover.
    property var insets: ({left: 0, top: 0, right: 0, bottom: 0})
    readonly property real width: window?.width ?? 0
    readonly property real height: window?.height ?? 0
    property int dialogs
    property bool covered
    readonly property bool resting: covered && !highQuality
    // Every endless animation runs only while this is true.
    readonly property bool awake: !resting && Application.state > Qt.ApplicationHidden && window !== null && window.visible && window.visibility !== Window.Minimized
    property bool keyboardInUse
    // How many times faster than usual the turn-based games animate.
    property real haste: 1
    property bool reducedMotion
    // The open game's keys and terms, as the Handbook gives them.
    property var keys: ({})
    property var versusKeys: ({})
    property var glossary: ({})
    // The Tip under the pointer, and the one that is shown. A press held for a tip is not a tap.
    property Item pointedAt
    property Item explained
    property bool heldForTip

    // Layouts are made for sizes up to 1280×720 or 720×1000, and are magnified beyond them.
    readonly property real zoom: Math.max(1, width > height ? Math.min(width / 1280, height / 720) : Math.min(width / 600, height / 900))

    property point lastTap
    readonly property Timer doubleTapTime: Timer {
        interval: Application.styleHints.mouseDoubleClickInterval
    }

    signal soundRequested(name: string)
    signal noticed(text: string)
    signal spoken(text: string)
    signal exitRequested

    // The second half of a double tap often lands on another control, such as the next card or
    // whatever was behind a dialog, so one guard serves all of them.
    function acceptTap(spot: point): bool {
        keyboardInUse = false;
        if (heldForTip || doubleTapTime.running && Math.hypot(spot.x - lastTap.x, spot.y - lastTap.y) < 12)
            return false;
        lastTap = spot;
        doubleTapTime.restart();
        return true;
    }
}
