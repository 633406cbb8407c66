import QtQuick
import Kit

// A battle's button, with its hotkey.
Pressable {
    id: key

    required property string hotkey
    property bool hadFocus
    readonly property Item focused: Window.activeFocusItem

    radius: 13
    // The buttons are disabled during each round, which drops the keyboard focus. This restores it
    // afterwards.
    onActivated: hadFocus = showsFocus
    // A move that has been recharging must not take the focus back from another.
    onFocusedChanged: hadFocus = hadFocus && !(focused instanceof Pressable)
    onEnabledChanged: {
        if (enabled && hadFocus)
            forceActiveFocus();
        hadFocus = hadFocus && !enabled;
    }

    Hotkey { action: key.hotkey; onActivated: key.activate() }
}
