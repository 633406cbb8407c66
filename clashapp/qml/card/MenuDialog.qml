pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Clash.Card
import Clash.Models
import Kit

// The shop, gear, deck and skill menus.
Dialog {
    id: dialog

    required property CardController game
    required property CardSkin skin
    readonly property int columns: Math.max(1, Math.floor((bodyWidth + 10) / 290))
    readonly property real cell: (bodyWidth + 10) / columns - 10

    title: ({shop: "Shop", gear: "Gear", deck: "Deck", skills: "Skills"})[game.menu.name] ?? ""
    preferredWidth: 1010
    fullHeight: game.menu.name !== "skills"
    onClosed: game.menu.close()

    toolbar: [
        Pill {
            visible: dialog.game.menu.name === "gear" && !dialog.narrow
            text: `Power ${Theme.figure(dialog.game.gear.power)}`
            tint: dialog.skin.you
            size: Theme.bodyText
        },
        Pill {
            emoji: "💰"
            text: Theme.figure(dialog.game.standing.gold)
            description: `Gold ${text}`
            tint: Theme.gold
            size: Theme.bodyText
        }
    ]

    Loader {
        Layout.fillWidth: true
        active: dialog.game.menu.name === "gear"
        visible: active

        sourceComponent: Slots {
            gear: dialog.game.gear
            tints: dialog.skin.rarities
            columns: dialog.bodyWidth < 700 ? 2 : 4
            onChosen: index => dialog.scrollTo(shelves.itemAt(index))
        }
    }

    Repeater {
        id: shelves

        model: dialog.game.menu.shelves

        Column {
            id: shelf

            required property string title
            required property string note
            required property Rows entries

            spacing: 6

            Heading {
                text: shelf.title
                size: Theme.largeText
            }
            Paragraph {
                width: dialog.bodyWidth
                visible: text !== ""
                text: shelf.note
                size: Theme.smallText + 1
            }
            GridLayout {
                columns: dialog.columns
                rowSpacing: 10
                columnSpacing: 10

                Repeater {
                    model: shelf.entries

                    Entry {
                        Layout.preferredWidth: Math.floor(dialog.cell)
                        Layout.fillHeight: true
                        tints: dialog.skin.rarities
                        onPerformed: command => dialog.game.menu.perform(command, entryId)
                    }
                }
            }
        }
    }
}
