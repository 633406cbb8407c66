pragma ComponentBehavior: Bound

import QtQuick
import Clash.Models

// A fight's draw, discard and spent piles. The cards are sorted, so the draw order stays hidden.
Dialog {
    id: dialog

    required property Deck deck
    // The colour of each kind of card.
    required property var tints
    property string pile: "draw"
    property var sizes: ({})

    function show(name: string): void {
        pile = name;
        sizes = deck.showPile(name);
    }

    objectName: "pilesDialog"
    title: qsTr("Piles", "of cards")
    preferredWidth: 860
    fullHeight: true
    coversScene: true
    firstFocus: tabs.current()
    onAboutToShow: show("draw")

    tabBar: Choice {
        id: tabs

        title: dialog.title
        options: [["draw", qsTr("Draw %1", "a pile's size")], ["discard", qsTr("Discard %1", "a pile's size")], ["spent", qsTr("Spent %1", "a pile's size")]]
            .map(([name, label]) => [name, label.arg(Theme.figure(dialog.sizes[name] ?? 0))])
        compact: true
        worksInReplay: true
        value: dialog.pile
        onChosen: name => dialog.show(name)
    }

    Caption {
        text: dialog.deck.pile.count === 0 ? qsTr("This pile is empty.")
            : ({
                draw: qsTr("These are sorted by cost. You draw them in another order."),
                discard: qsTr("These are shuffled in when the draw pile runs out."),
                spent: qsTr("These are out of play for now.")
            })[dialog.pile]
    }

    CardGrid {
        id: grid

        Repeater {
            model: dialog.deck.pile

            GridCard {
                objectName: "pileCard"
                width: grid.cardWidth
                face.tint: dialog.tints[kind]
                onActivated: Tips.shown = tip
            }
        }
    }
}
