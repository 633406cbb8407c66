pragma ComponentBehavior: Bound

import QtQuick
import Clash.Models

// A fan of cards. They are dealt in, lift under the pointer, and fly to their target when played.
Item {
    id: hand

    required property Deck deck
    required property real energy
    // The colour of each kind of card.
    required property var tints
    // Functions that return where a played card flies to, in the hand's coordinates.
    required property var enemySpot
    required property var playerSpot
    // The colour of each rarity, from the most common, in a game that has them.
    property var rarities: ({})
    property int usualCount: 4
    property real minimumCardWidth: 104
    property string costEmoji
    property bool inactive
    // The cards lie in two rows, where one would leave no room for their words.
    property bool stacked
    // A card can be dragged out of the hand, to aim it.
    property bool draggable
    readonly property int columns: stacked ? Math.max(3, Math.ceil(count / 2)) : count

    readonly property int count: deck.hand.count
    readonly property real spacing: width < 480 ? 5 : 12
    // How far a hovered card lifts. It is less in a short or stacked hand, which has little room above it.
    readonly property real rise: stacked ? 5 : height < 195 ? 6 : 12
    readonly property real cardHeight: stacked ? (height - 8 - spacing) / 2 : height - 14
    readonly property real cardWidth: stacked ? (width + spacing) / columns - spacing : Math.min(
        Math.max(cardHeight * 0.76, minimumCardWidth), (width + spacing) / usualCount - spacing
    )
    readonly property real step: Math.min(cardWidth + spacing, (width - cardWidth) / Math.max(1, columns - 1))
    readonly property bool covered: DialogStack.count > 0
    readonly property real pictureHeight: Math.min(...children.filter(each => each instanceof HeldCard).map(each => each.face?.pictureRoom ?? Infinity))
    property int playedIndex: -1
    property int focusedIndex: -1

    // A dragged card is over this point of the scene.
    signal dragged(spot: point)

    function cardAt(index: int): Card {
        return cards.itemAt(index) as Card;
    }

    function middleOf(part: Item): point {
        return part.mapToItem(hand, part.width / 2, part.height / 2);
    }

    function flyOut(index: int): void {
        const card = cards.itemAt(index) as HeldCard;
        const played = index === playedIndex;
        const below = Qt.point(card.x + card.width, height + card.height / 2);
        flyingCard.createObject(hand, {
            played: played,
            goal: !played ? below : card.hitsEnemy ? enemySpot() : playerSpot(),
            x: card.x, y: card.y, z: 20, width: card.width, height: card.height, rotation: card.rotation,
            name: card.name, emoji: card.emoji, picture: card.face.picture, upgraded: card.face.upgraded, flat: stacked,
            pictureHeight: card.face.pictureHeight,
            description: card.description, cost: card.cost,
            costEmoji: costEmoji, tint: card.face.tint, edge: card.face.edge, gems: card.face.gems,
            level: card.level, dimmed: !played
        });
        if (card.activeFocus)
            focusedIndex = index;
    }

    Accessible.role: Accessible.Grouping
    Accessible.name: qsTr("Your hand", "of cards")

    onCountChanged: refocus.restart()
    onCoveredChanged: refocus.restart()

    // Moves the keyboard focus to a neighbouring card when the focused card leaves the hand.
    Timer {
        id: refocus

        interval: 0
        onTriggered: {
            if (hand.focusedIndex >= 0 && hand.count > 0 && !hand.covered) {
                if (InputState.keyboardInUse)
                    hand.cardAt(Math.min(hand.focusedIndex, hand.count - 1)).forceActiveFocus();
                hand.focusedIndex = -1;
            }
        }
    }

    component HeldCard: RowCard {
        required property bool hitsEnemy
        required property string rarity
        required property int level

        face.level: level
    }

    // These Connections must be declared before the Repeater. Otherwise it destroys a removed card
    // before `flyOut` can copy it.
    Connections {
        target: hand.deck

        function onPlayed(index: int): void {
            hand.playedIndex = index;
        }
        function onRefused(index: int): void {
            hand.cardAt(index)?.shake();
        }
    }

    Connections {
        target: hand.deck.hand

        function onRowsAboutToBeRemoved(parent: var, first: int, last: int): void {
            for (let index = first; index <= last; index++)
                hand.flyOut(index);
            hand.playedIndex = -1;
        }
    }

    Repeater {
        id: cards

        model: hand.deck.hand

        HeldCard {
            id: card

            readonly property int row: hand.stacked && index >= hand.columns ? 1 : 0
            readonly property int inRow: !hand.stacked ? hand.count : row ? hand.count - hand.columns : Math.min(hand.count, hand.columns)
            readonly property point pull: drag.active ? Qt.point(drag.activeTranslation.x / Viewport.zoom, drag.activeTranslation.y / Viewport.zoom) : Qt.point(0, 0)
            property real slot: index - row * hand.columns - (inRow - 1) / 2
            property real tier: row
            property real lift: lit && !face.dimmed ? 1 : 0
            property real arrival

            objectName: "handCard"
            x: Math.max(0, (hand.width - width) / 2 + slot * hand.step - (1 - arrival) * 90) + pull.x
            y: 4 + (hand.stacked ? tier * (height + hand.spacing) : slot * slot * (hand.count > 5 ? 0.8 : 2.5) + (face.dimmed ? 4 : 0))
                - hand.rise * lift + (1 - arrival) * height * 0.7 + pull.y
            z: lit || drag.active ? 10 : 0
            width: hand.cardWidth
            height: hand.cardHeight
            // Extends a lifted card's hover area down to where it was. Otherwise it would rise out from
            // under the pointer, drop back and flicker.
            bottomInset: -hand.rise * lift
            rotation: slot * (hand.stacked ? 0 : hand.width < 480 ? 1.2 : 2.6) * (1 - lift) - (1 - arrival) * (index ? 18 : 0)
            scale: drag.active ? 0.7 : 1 + 0.004 * hand.rise * lift
            opacity: Math.min(1, arrival * 2)
            containmentMask: hoverArea
            face.tint: hand.tints[kind]
            face.edge: hand.rarities[rarity] ?? Qt.lighter(face.tint, 1.25)
            face.gems: Object.keys(hand.rarities).indexOf(rarity) + 1
            face.flat: hand.stacked
            face.pictureHeight: Math.min(face.pictureRoom, hand.pictureHeight)
            face.costEmoji: hand.costEmoji
            face.dimmed: cost > hand.energy || hand.inactive
            onActivated: hand.deck.play(index)

            Item {
                id: hoverArea

                width: card.width
                height: card.height - card.bottomInset
            }

            NumberAnimation on arrival {
                to: 1
                duration: Theme.smooth
                easing.type: Easing.OutCubic
            }
            // It is played if it is let go above the hand.
            DragHandler {
                id: drag

                property bool isAbove

                target: null
                enabled: hand.draggable && !card.face.dimmed && !card.locked
                onActiveTranslationChanged: {
                    if (!active)
                        return;
                    isAbove = hand.mapFromItem(null, centroid.scenePosition).y < 0;
                    if (isAbove)
                        hand.dragged(centroid.scenePosition);
                }
                onActiveChanged: {
                    if (!active && isAbove)
                        Qt.callLater(hand.deck.play, card.index);
                    isAbove = false;
                }
            }

            SmoothChange on slot {}
            SmoothChange on tier {}
            QuickChange on lift {}
        }
    }

    Component {
        id: flyingCard

        FlyingCard {}
    }

    Repeater {
        model: hand.usualCount

        Hotkey {
            required property int index

            action: `card${index + 1}`
            onActivated: hand.cardAt(index)?.activate()
        }
    }
}
