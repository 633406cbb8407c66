import QtQuick
import Kit

// One player's keys, or gamepad buttons, as they are bound now.
Label {
    property string seat

    function key(action: string): string {
        return InputState.keys[seat + action] ?? "–";
    }

    text: [
        Theme.fill(qsTr("%1 %2 move", "two keys and what they do"), [key("left"), key("right")]),
        qsTr("%1 jump", "a key and what it does").arg(key("jump")),
        qsTr("%1 punch", "a key and what it does").arg(key("punch")),
        qsTr("%1 kick", "a key and what it does").arg(key("kick")),
        qsTr("%1 special", "a key and what it does").arg(key("special")),
        ...InputState.keys[seat + "throw"] === undefined ? [] : [
            qsTr("%1 second special", "keys and what they do").arg(`${key("down")}+${key("special")}`),
            qsTr("%1 throw", "a key and what it does").arg(key("throw")),
            qsTr("%1 super", "a key and what it does").arg(key("super")),
            qsTr("hold back to block")
        ]
    ].join("  ·  ")
    width: Math.min(implicitWidth, parent.width - 24)
    wrapMode: Text.Wrap
    horizontalAlignment: Text.AlignHCenter
    color: Theme.skin.muted
}
