pragma Singleton
import QtQuick
import Clash.Shell

// What the player is playing with: keys, a pointer, a gamepad or a touch screen.
QtObject {
    readonly property Hotkeys hotkeys: Backend.shell?.hotkeys ?? null
    readonly property bool padInUse: hotkeys?.device === "buttons"
    readonly property bool touchInUse: hotkeys?.device === "touch"
    // The name of the key for each of the open game's actions, or of the button once a gamepad is in use.
    readonly property var keys: hotkeys?.names ?? ({})
    property bool keyboardInUse
    // The pointer has moved since the last press, so what lies under it is not there by chance.
    property bool pointerMoved
}
