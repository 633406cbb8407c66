pragma ComponentBehavior: Bound

import QtQuick
import Clash.Models
import Kit

// The enemy's twists. One that acts in its next turn is marked.
Column {
    id: column

    required property Rows twists
    required property bool named
    required property bool compact
    readonly property real mostTextGrowth: 1.25

    spacing: compact ? 3 : 5

    Repeater {
        model: column.twists

        Pill {
            required property string name
            required property bool imminent
            required emoji
            required explanation

            objectName: "twist"
            text: (column.named ? name : "") + (imminent ? " !" : "")
            description: imminent ? qsTr("%1, next turn", "%1 is a twist that is about to act").arg(name) : name
            compact: column.compact
            tint: imminent ? Theme.gold : LadderSkin.foe
            color: Qt.tint(Theme.ink, Qt.alpha(tint, imminent ? 0.35 : 0.12))
            border.width: imminent ? 2 : 1
        }
    }
}
