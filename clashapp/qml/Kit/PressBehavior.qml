import QtQuick
import QtQuick.Templates as T

// The input handling and focus ring shared by Pressable, Toggle and RadioOption, which build on
// different Qt templates. The parent forwards its taps, keys and accessible actions to this item.
Item {
    id: behavior

    required property T.AbstractButton control
    required property real radius
    property string sound: "click"
    property bool worksInReplay
    // Accepts both halves of a double tap. For a control that is harmless to press twice.
    property bool takesEveryTap
    readonly property bool locked: Backend.watching && !worksInReplay
    readonly property bool showsFocus: control.visualFocus || (control.activeFocus && InputState.keyboardInUse)
    readonly property bool lit: control.enabled && !locked && (control.hovered && !InputState.keyboardInUse || showsFocus)
    // Key_Select is a gamepad's A button.
    readonly property list<int> pressKeys: [Qt.Key_Space, Qt.Key_Return, Qt.Key_Enter, Qt.Key_Select]

    signal activated

    function activate(): void {
        if (locked)
            return;
        Tips.shown = Tips.hovered = null;
        if (sound)
            Feedback.soundRequested(sound);
        activated();
    }

    function handleTap(): void {
        InputState.keyboardInUse = false;
        const spot = control.mapToItem(null, control.pressX, control.pressY);
        if (!Tips.longPressed && (DoubleTapFilter.accept(control, spot) || takesEveryTap))
            activate();
    }

    // While the focus ring shows, Space and Enter press the control instead of triggering a hotkey.
    function overrideShortcut(event: var): void {
        event.accepted = showsFocus && pressKeys.includes(event.key);
    }

    function handleKey(event: var): void {
        event.accepted = pressKeys.includes(event.key);
        if (event.accepted && !event.isAutoRepeat) {
            InputState.keyboardInUse = true;
            activate();
        }
    }

    anchors.fill: parent

    HoverHandler {
        parent: behavior.control
        cursorShape: behavior.control.enabled && !behavior.locked ? Qt.PointingHandCursor : Qt.ArrowCursor
    }

    FocusRing { visible: behavior.showsFocus; radius: behavior.radius + 5 }
}
