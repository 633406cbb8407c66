pragma ComponentBehavior: Bound

import QtQuick
import Clash.Models
import Kit
import ".."

// What a front creature has left: its Burst, its signature move and its squad's Heals, and any ailment.
Row {
    id: readiness

    required property Rows facts
    required property bool large

    spacing: large ? 5 : 2

    Repeater {
        model: readiness.facts

        Pill {
            required property var model

            emoji: model.emoji
            text: model.label
            description: model.meaning
            explanation: Theme.sentences([model.meaning, Tips.glossary[model.term]])
            size: readiness.large ? Theme.bodyText + 1 : Theme.smallText
            padding: readiness.large ? 10 : 4
            implicitHeight: readiness.large ? 30 : 22
            color: PocketSkin.panel
            tint: model.lit ? Theme.gold : PocketSkin.muted
            opacity: model.lit ? 1 : 0.65
            onTextChanged: bump()
        }
    }
}
