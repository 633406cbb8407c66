import QtQuick

// The root of the launcher and of each game. Its skin colours the shared controls.
FocusScope {
    id: page

    required property Skin skin
    // What leaving now would throw away, as a sentence. If it is set, the player is asked first.
    property string leavingLoses
    readonly property alias navigator: arrows

    // A fight's gamepad has been unplugged.
    signal pauseRequested
    // The clipboard holds no link.
    signal pasteRequested

    function showFocus(): void {
        if (arrows.enabled)
            arrows.enter();
    }

    objectName: "page"
    focus: true
    layer.enabled: DialogStack.sceneFrozen
    // Next to nothing of it would show through two dialogs' shades.
    opacity: DialogStack.sceneFrozen && DialogStack.count > 1 ? 0 : 1
    Component.onCompleted: Theme.skin = page.skin
    // With no control in focus, the keys that press one show the first.
    Keys.onSelectPressed: showFocus()
    Keys.onReturnPressed: showFocus()
    Keys.onEnterPressed: showFocus()

    QuickChange on opacity {}
    FocusNavigator { id: arrows }
}
