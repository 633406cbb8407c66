pragma ComponentBehavior: Bound

import QtQuick
import Kit
import Shelves

// A pack or an egg in the shop, in front of two samples of what it may hold.
ShelfTile {
    id: tile

    required property var actions
    readonly property color tint: CardSkin.rarities[face.rarity]
    property real spread: hover.hovered ? 1 : 0

    signal performed(command: string)

    implicitHeight: words.y + words.height + buy.height + 18
    border.color: Qt.alpha(tint, 0.5)
    gradient: Gradient {
        GradientStop { position: 0; color: Qt.tint(CardSkin.menuEntry, Qt.alpha(tile.tint, 0.26)) }
        GradientStop { position: 0.6; color: CardSkin.menuEntry }
    }

    Behavior on spread {
        NumberAnimation { duration: Theme.smooth; easing.type: Easing.OutBack }
    }
    HoverHandler { id: hover }

    Repeater {
        model: 2

        Face {
            required property int index
            readonly property int side: index ? 1 : -1

            x: (tile.width - width) / 2 + side * Math.min(tile.width / 2 - 58, 86 + 8 * tile.spread)
            y: 18 - 4 * tile.spread
            width: 104
            height: 142
            scale: 0.86
            rotation: side * (7 + 3 * tile.spread)
            // The pack would cut off a sample's words, so it shows only its picture.
            face: Object.assign({}, tile.more.samples[index], {name: "", description: "", cost: -1, level: 1})
            Accessible.ignored: true
        }
    }
    Booster {
        x: (tile.width - width) / 2
        y: 20
        width: 92
        height: 132
        scale: 1 + 0.06 * tile.spread
        holds: tile.more.holds
        emoji: tile.face.emoji
        tint: tile.tint
    }
    Column {
        id: words

        x: 12
        y: 164
        width: tile.width - 2 * x
        spacing: 4

        Heading { text: tile.face.name; size: Theme.largeText; color: Theme.skin.text }
        Paragraph {
            width: words.width
            text: [tile.tag, tile.face.description].filter(Boolean).join(" · ")
            size: Theme.smallText + 1
        }
        PackOdds { width: words.width; odds: tile.more.odds; tints: CardSkin.rarities }
    }
    ActionList {
        id: buy

        x: words.x
        y: tile.height - height - 10
        width: words.width
        actions: tile.actions
        subject: tile.face.name
        onPerformed: command => tile.performed(command)
    }
}
