import QtQuick
import Kit

// One player's keys, as they are bound now.
Label {
    // As the Handbook gives them.
    required property var keys
    property string seat

    function key(action: string): string {
        return keys[seat + action]?.keys[0] ?? "–";
    }

    text: `${key("left")} ${key("right")} move  ·  ` + ["jump", "punch", "kick", "special"].map(action => `${key(action)} ${action}`).join("  ·  ")
    color: Theme.skin.muted
}
