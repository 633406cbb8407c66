import QtQuick
import QtQuick.Templates as T

// What all things that can be pressed share. Handle `activated`, which a double tap sends once.
T.AbstractButton {
    id: control

    property real radius: height / 2
    property string sound: "click"
    readonly property bool showsFocus: visualFocus || (activeFocus && Shell.keyboardInUse)
    readonly property bool lit: enabled && (hovered || showsFocus)
    readonly property list<int> pressKeys: [Qt.Key_Space, Qt.Key_Return, Qt.Key_Enter]

    signal activated

    function activate(): void {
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

    Rectangle {
        objectName: "focusRing"
        anchors.fill: parent
        anchors.margins: -4
        visible: control.showsFocus
        radius: control.radius + 4
        color: "transparent"
        border.color: Theme.focus
        border.width: 2
    }
}
