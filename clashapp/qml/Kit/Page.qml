import QtQuick

// The root of the launcher and of each game. Its skin colours the shared controls.
FocusScope {
    id: page

    required property Skin skin
    // What leaving now would throw away, as a sentence. If it is set, the player is asked first.
    property string leavingLoses
    // The answer that declines to leave, if it is not "Keep fighting".
    property string stayText
    // Something other than a dialog lies over the page, and Escape closes that first.
    property bool overlaid
    // The menu of a page that has one leads to it.
    property LazyDialog moveList
    // A game on a phone that is held sideways has no height to spare.
    property real mostTextGrowth: height < 520 * Viewport.zoom ? 1 : Infinity
    readonly property alias navigator: arrows

    // A gamepad has been unplugged during a fight.
    signal pauseRequested
    // The player has pasted something that is not a link.
    signal pasteRequested
    signal overlayDismissed

    function showFocus(): void {
        if (arrows.enabled)
            arrows.enter();
    }

    objectName: "page"
    focus: true
    layer.enabled: DialogStack.sceneFrozen
    // Under two dialogs' scrims the page is all but invisible, so it is not drawn.
    opacity: DialogStack.sceneFrozen && DialogStack.count > 1 ? 0 : 1
    Component.onCompleted: Theme.skin = page.skin
    // With no control in focus, Enter and a gamepad's A focus the first one.
    Keys.onSelectPressed: showFocus()
    Keys.onReturnPressed: showFocus()
    Keys.onEnterPressed: showFocus()

    QuickChange on opacity {}
    FocusNavigator { id: arrows }
    // A gamepad's first press should act, and not only show where the focus is.
    DeferredCall {
        readonly property bool isUncovered: DialogStack.count === 0

        running: true
        onIsUncoveredChanged: restart()
        onTriggered: {
            if (InputState.padInUse && isUncovered)
                page.showFocus();
        }
    }
}
