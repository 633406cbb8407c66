pragma Singleton

import QtQuick
import Clash.Arcade
import "spatial.mjs" as Spatial

// Window-wide state and requests, available to every control. Main.qml binds the state and handles the
// signals.
QtObject {
    property Window window
    property bool highQuality
    // The margins that a notch or the system's bars cover.
    property var insets: ({left: 0, top: 0, right: 0, bottom: 0})
    // The on-screen keyboard. Android measures it in its own pixels, across the width that is not covered.
    property rect keyboard
    // How much of the window's bottom the keyboard covers.
    readonly property real keyboardHeight: keyboard.width > 0 && keyboard.height > 0
        ? Math.max(0, height - keyboard.y * (width - insets.left - insets.right) / keyboard.width) : 0
    // The keyboard leaves room for little more than the field, so headers and buttons give way.
    readonly property bool crampedByKeyboard: keyboardHeight > 0 && height - insets.top - keyboardHeight < 260 * zoom
    property bool inBackground
    // Another window has the focus, and nothing goes on in this one.
    property bool dozing
    readonly property real width: window?.width ?? 0
    readonly property real height: window?.height ?? 0
    // The screen's own ratio is rounded up under fractional scaling.
    readonly property real pixelRatio: window?.devicePixelRatio ?? 1
    // The content of each open dialog, the top one last.
    property list<Item> dialogs
    readonly property int openDialogs: dialogs.length
    property bool sceneCovered
    readonly property bool sceneFrozen: sceneCovered && !highQuality
    // Every endless animation runs only while this is true.
    readonly property bool animating: !sceneFrozen && !inBackground && !dozing && window !== null && window.visible
    property bool keyboardInUse
    // The pointer has moved since the last press, so what lies under it is not there by chance.
    property bool pointerAims
    // How many times faster than usual the turn-based games animate.
    property real animationSpeed: 1
    property bool reducedMotion
    // A replay is playing, so the game's controls are locked.
    property bool watching
    property Arcade arcade
    property Hotkeys hotkeys
    property Preferences preferences
    readonly property bool padInUse: hotkeys?.device === "buttons"
    readonly property bool touchInUse: hotkeys?.device === "touch"
    // By the open game's actions, the key that does each, or the button once a gamepad is in use.
    readonly property var keys: hotkeys?.names ?? ({})
    // The open game's glossary, by term.
    property var glossary: ({})
    // The Tip under the pointer, and the Tip being shown. `heldForTip` keeps the long press that opened
    // a tip from also counting as a tap.
    property Item hoveredTip
    property Item shownTip
    property bool heldForTip
    // The game's message line, which no tip may cover.
    property Item messageLine

    // Layouts are made for sizes up to 1280×720 or 720×1000, and are magnified beyond them. They shrink only
    // in a window that is smaller than any phone, where a hand of cards would cover the fight.
    readonly property real zoom: Math.max(
        Math.min(1, Math.max(width / 560, height / 520)) || 1,
        width > height ? Math.min(width / 1280, height / 720) : Math.min(width / 600, height / 900)
    )

    signal soundRequested(name: string)
    signal toastRequested(text: string)
    signal speechRequested(text: string)
    signal exitRequested
    signal menuRequested
    signal savedRunsRequested
    // Every open dialog closes at once.
    signal dialogsDismissed
    // From a game to one of its modes, or back.
    signal openRequested(gameId: string)

    // Whether a Hotkey in `screen`, or in the dialog above it, has answered the action.
    function pressHotkey(action: string, screen: Item): bool {
        const area = dialogs[dialogs.length - 1] ?? screen;
        const hotkey = Spatial.findAll(area, item => item instanceof Hotkey && item.action === action)[0];
        hotkey?.activated();
        return hotkey !== undefined;
    }
}
