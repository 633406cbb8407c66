import QtQuick

// The keys that the player has given one of the open game's actions, and its gamepad button.
Shortcut {
    required property string action

    sequences: Shell.keys[action]?.sequences ?? []
    autoRepeat: false
}
