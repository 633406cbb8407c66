import QtQuick

// The key or gamepad button that does an action. It hides from a player who uses a touch screen.
Rectangle {
    required property string action

    objectName: "keyCap"
    visible: name.text !== "" && !InputState.touchInUse
    implicitWidth: Math.max(height, name.width + 12)
    implicitHeight: 22
    radius: InputState.padInUse ? height / 2 : 6
    color: Theme.ink
    border.color: Theme.skin.muted

    Label {
        id: name

        anchors.centerIn: parent
        text: InputState.keys[parent.action] ?? ""
        size: Theme.smallText
        strong: true
        Accessible.ignored: true
    }
}
