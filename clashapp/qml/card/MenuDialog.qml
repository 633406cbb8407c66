pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Clash.Card
import Kit
import Shelves

// The shop, gear, deck, skill and collection pages.
ShelfDialog {
    id: dialog

    required property CardController game
    readonly property var titles: ({
        shop: qsTr("Shop", "noun"),
        gear: qsTr("Gear", "equipment"),
        deck: qsTr("Deck", "of cards"),
        skills: qsTr("Skills"),
        collection: qsTr("Collection")
    })
    readonly property string page: `${menu.name} ${menu.name === "collection" ? menu.filter : ""}`
    // The tabs share the header's row with the title and the gold.
    readonly property bool tabsInHeader: !narrow && Viewport.textGrowth < 1.1

    title: titles[menu.name] ?? ""
    menu: game.menu
    inspects: menu.name !== "shop" && page !== "collection enemies"
    onPageChanged: scrollTo(null)

    component Tabs: Choice {
        title: qsTr("Page", "of the menu")
        options: Object.entries(dialog.titles)
        value: dialog.menu.name
        onChosen: name => dialog.menu.open(name)
    }
    component Part: Loader {
        required property string page

        Layout.preferredWidth: dialog.bodyWidth
        active: dialog.menu.name === page
        visible: active
    }

    toolbar: [
        Tabs { visible: dialog.tabsInHeader; Layout.fillWidth: false; Layout.preferredWidth: dialog.roomy ? 480 : -1 },
        Pill {
            emoji: "💰"
            text: Theme.figure(dialog.game.hud.gold)
            description: qsTr("Gold %1").arg(text)
            tint: Theme.gold
            size: dialog.roomy ? Theme.bodyText : Theme.smallText
        }
    ]
    tabBar: Tabs { visible: !dialog.tabsInHeader }
    tools: ActionList {
        actions: dialog.menu.detail.actions
        subject: dialog.menu.subject
        onPerformed: command => dialog.menu.perform(command, dialog.menu.selected)
    }

    Part { page: "deck"; sourceComponent: DeckTools { menu: dialog.game.menu; narrow: dialog.bodyWidth < 500 } }
    Part { page: "gear"; sourceComponent: GearFigure { gear: dialog.game.gear; menu: dialog.game.menu } }
    Part {
        page: "skills"
        Layout.preferredHeight: Math.max(dialog.low ? 330 : 400, Math.min(540, Viewport.height / Viewport.zoom - 180))

        sourceComponent: SkillTree {
            menu: dialog.game.menu
            points: dialog.game.hud.skillPoints
            followsFocus: dialog.roomy
            onInspected: dialog.inspect()
        }
    }
    Part {
        page: "collection"

        sourceComponent: Choice {
            title: qsTr("Show", "which part of the collection")
            options: [["cards", qsTr("Cards")], ["items", qsTr("Gear and pets")], ["enemies", qsTr("Enemies")]]
            even: false
            value: dialog.menu.filter
            onChosen: wanted => dialog.menu.filterBy(wanted)
        }
    }
    Repeater {
        model: dialog.menu.shelves

        MenuShelf {
            menu: dialog.menu
            room: dialog.bodyWidth
            followsFocus: dialog.roomy
            onInspected: dialog.inspect()
        }
    }

    Part {
        page: "gear"

        sourceComponent: Flow {
            spacing: 4

            Repeater {
                model: dialog.menu.name === "gear" ? dialog.menu.overview : []

                Pill {
                    required property var modelData

                    text: qsTr("%1 %2", "a stat and its amount").arg(modelData[0]).arg(modelData[1])
                    size: Theme.smallText
                }
            }
        }
    }
}
