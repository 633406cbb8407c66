pragma Singleton
import QtQuick

// The window's size, what covers its edges, and how much its layouts are magnified.
QtObject {
    property Window window
    readonly property real width: window?.width ?? 0
    readonly property real height: window?.height ?? 0
    // Screen.devicePixelRatio would be rounded up under fractional scaling.
    readonly property real pixelRatio: window?.devicePixelRatio ?? 1
    // Layouts are made for sizes up to 1280×720 or 600×900, and are magnified beyond them. They shrink only
    // in a window that is smaller than any phone, where a hand of cards would cover the fight.
    readonly property real usualZoom: Math.max(
        Math.min(1, Math.max(width / 560, height / 520)) || 1,
        width > height ? Math.min(width / 1280, height / 720) : Math.min(width / 600, height / 900)
    )
    // Larger text magnifies the layout, as far as a phone's still fits. Label grows by the rest, up to a half.
    property real textScale: 1
    readonly property real zoom: {
        const wanted = usualZoom * textScale, wide = Math.min(width / 1001, height / 601);
        const most = wanted < 1.1 * wide ? wide : Math.min(Math.max(width, height) / 640, Math.min(width, height) / 360);
        return Math.max(usualZoom, Math.min(wanted, most));
    }
    readonly property real textGrowth: Math.min(1.5, usualZoom * textScale / zoom)
    // The margins that a notch or the system's bars cover.
    property var insets: ({left: 0, top: 0, right: 0, bottom: 0})
    // The on-screen keyboard. Android measures it in its own pixels, across the width that is not covered.
    property rect keyboard
    // How much of the window's bottom the keyboard covers.
    readonly property real keyboardHeight: keyboard.width > 0 && keyboard.height > 0
        ? Math.max(0, height - keyboard.y * (width - insets.left - insets.right) / keyboard.width) : 0
    // The keyboard leaves room for little more than the field, so headers and buttons hide.
    readonly property bool crampedByKeyboard: keyboardHeight > 0 && height - insets.top - keyboardHeight < 260 * zoom
}
