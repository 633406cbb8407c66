import QtQuick
import QtQuick.Templates as T

// The base of every button. Handle `activated` instead of `clicked`: it also covers the keyboard,
// gamepads and screen readers, and a double tap emits it only once.
T.AbstractButton {
    id: button

    property real radius: height / 2
    property alias sound: press.sound
    property alias worksInReplay: press.worksInReplay
    property alias takesEveryTap: press.takesEveryTap
    readonly property alias locked: press.locked
    readonly property alias showsFocus: press.showsFocus
    readonly property alias lit: press.lit

    signal activated

    function activate(): void {
        press.activate();
    }

    implicitWidth: Math.max(Theme.touchSize, implicitContentWidth + leftPadding + rightPadding)
    implicitHeight: Math.max(Theme.touchSize, implicitContentHeight + topPadding + bottomPadding)
    focusPolicy: Qt.TabFocus
    hoverEnabled: true
    Accessible.role: Accessible.Button
    Accessible.name: text
    Accessible.onPressAction: press.activate()
    Accessible.onToggleAction: press.activate()
    Keys.onShortcutOverride: event => press.overrideShortcut(event)
    Keys.onPressed: event => press.handleKey(event)
    onPressed: Tips.longPressed = false
    onClicked: press.handleTap()

    PressBehavior {
        id: press

        control: button
        radius: button.radius
        onActivated: button.activated()
    }
}
