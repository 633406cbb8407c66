pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Kit
import ".."
import "creatures.mjs" as Creatures

// A creature's numbers, its trait, its moves and its item.
ColumnLayout {
    id: facts

    required property var creature
    property int size: Theme.smallText
    readonly property string summary: Theme.sentences([numbers.text, Creatures.about(creature)])

    spacing: 3

    Paragraph {
        id: numbers

        text: Theme.fill(
            qsTr("HP %1 · Strike %2 · Burst %3 · Speed %4"),
            [facts.creature.maxHp, facts.creature.attack, facts.creature.burst, facts.creature.speed].map(Theme.figure)
        )
        size: facts.size
        font.weight: Font.Bold
        color: PocketSkin.text
    }
    Repeater {
        model: facts.visible ? facts.creature.facts : []

        RowLayout {
            id: fact

            required property var modelData

            spacing: 5

            Icon { Layout.alignment: Qt.AlignTop; emoji: fact.modelData.emoji; picture: fact.modelData.picture; size: words.size }
            Paragraph { id: words; text: fact.modelData.text; size: facts.size; color: PocketSkin.moveHint }
        }
    }
}
