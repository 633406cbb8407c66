import QtQuick
import Kit

// An offer, a ware or a card of the deck, as a delegate of its rows.
GridCard {
    required property string rarity
    required property string opens
    required property bool isOpen

    worksInReplay: false
    face.tint: TowerSkin.cards[kind]
    face.edge: TowerSkin.rarities[rarity] ?? Qt.lighter(face.tint, 1.25)
    face.gems: Object.keys(TowerSkin.rarities).indexOf(rarity) + 1
    face.dimmed: !isOpen
}
