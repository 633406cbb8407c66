import QtQuick
import QtQuick.Templates as T

// What all things that can be pressed share. Handle `activated`, which a double tap sends once.
T.AbstractButton {
    id: control

    property real radius: height / 2
    property string sound: "click"
    readonly property bool showsFocus: visualFocus || (activeFocus && Shell.keyboardInUse)
    readonly property bool lit: enabled && (hovered && !Shell.keyboardInUse || showsFocus)
    // Select is a gamepad's A.
    readonly property list<int> pressKeys: [Qt.Key_Space, Qt.Key_Return, Qt.Key_Enter, Qt.Key_Select]

    signal activated

    function activate(): void {
        Shell.explained = Shell.pointedAt = null;
        if (sound)
            Shell.soundRequested(sound);
        activated();
    }

    implicitWidth: Math.max(Theme.touchSize, implicitContentWidth + leftPadding + rightPadding)
    implicitHeight: Math.max(Theme.touchSize, implicitContentHeight + topPadding + bottomPadding)
    focusPolicy: Qt.TabFocus
    hoverEnabled: true
    Accessible.role: Accessible.Button
    Accessible.name: text
    Accessible.onPressAction: activate()
    Accessible.onToggleAction: activate()

    onPressed: Shell.heldForTip = false
    onClicked: {
        if (Shell.acceptTap(mapToItem(null, pressX, pressY)))
            activate();
    }
    Keys.onShortcutOverride: event => event.accepted = showsFocus && pressKeys.includes(event.key)
    Keys.onPressed: event => {
        event.accepted = pressKeys.includes(event.key);
        if (event.accepted && !event.isAutoRepeat) {
            Shell.keyboardInUse = true;
            activate();
        }
    }

    HoverHandler {
        cursorShape: control.enabled ? Qt.PointingHandCursor : Qt.ArrowCursor
    }

    FocusRing { visible: control.showsFocus; radius: control.radius + 4 }
}
