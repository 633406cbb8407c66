pragma ComponentBehavior: Bound

import QtQuick
import Clash.Models
import Kit
import ".."

// What a front creature has left: its Burst, its signature move and its squad's Heals, and any ailment.
Flow {
    id: badges

    required property Rows facts
    required property bool large

    spacing: large ? 5 : 2

    Repeater {
        model: badges.facts

        Pill {
            required property var model

            emoji: model.emoji
            text: model.label
            description: model.meaning
            explanation: Theme.sentences([model.meaning, Tips.glossary[model.term]])
            size: badges.large ? Theme.bodyText + 1 : Theme.smallText
            padding: badges.large ? 10 : 4
            implicitHeight: badges.large ? 30 : 22
            color: PocketSkin.panel
            tint: model.lit ? Theme.gold : PocketSkin.muted
            opacity: model.lit ? 1 : 0.65
            onTextChanged: bump()
        }
    }
}
