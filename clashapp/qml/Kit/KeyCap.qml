import QtQuick

// The key or gamepad button that does an action. It hides from a player who uses a touch screen.
Tag {
    required property string action

    objectName: "keyCap"
    text: InputState.keys[action] ?? ""
    visible: text !== "" && !InputState.touchInUse
    padding: 6
    implicitHeight: 22
    radius: InputState.padInUse ? height / 2 : 6
    color: Theme.ink
    border.color: Theme.skin.muted
    label.Accessible.ignored: true
}
