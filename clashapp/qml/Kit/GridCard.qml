import QtQuick

// A card of a CardGrid, with its number of copies.
RowCard {
    id: card

    required property int count

    height: 184
    worksInReplay: true

    Pill {
        x: card.width - width + 3
        y: -5
        visible: card.count > 1
        text: `×${Theme.figure(card.count)}`
        padding: 7
        color: Theme.ink
    }
}
