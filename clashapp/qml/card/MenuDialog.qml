pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Clash.Card
import Kit

// The shop, gear, deck, skill and collection pages. The chosen entry shows beside them, or in a
// dialog of its own where there is no room.
Dialog {
    id: dialog

    required property CardController game
    readonly property Menu menu: game.menu
    readonly property var titles: ({
        shop: qsTr("Shop", "noun"),
        gear: qsTr("Gear", "equipment"),
        deck: qsTr("Deck", "of cards"),
        skills: qsTr("Skills"),
        collection: qsTr("Collection")
    })
    readonly property string page: `${menu.name} ${menu.name === "collection" ? menu.filter : ""}`
    readonly property bool roomy: Viewport.width / Viewport.zoom >= 900 && !low
    // The tabs share the header's row with the title and the gold.
    readonly property bool tabsInHeader: !narrow

    function inspect(): void {
        if (!roomy)
            closeUp.open();
        else if (InputState.keyboardInUse)
            (side.item as Inspector)?.firstButton()?.forceActiveFocus();
    }

    title: titles[menu.name] ?? ""
    preferredWidth: 1140
    fullHeight: true
    coversScene: true
    asideWidth: roomy && menu.name !== "shop" && page !== "collection enemies" ? 350 : 0
    onClosed: menu.close()
    onAboutToHide: closeUp.close()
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
    aside: Panel {
        anchors.fill: parent
        visible: dialog.asideWidth > 0
        color: Theme.well

        Scroller {
            anchors.fill: parent
            contentHeight: side.height + 20

            Loader {
                id: side

                x: 12
                y: 10
                width: 326
                active: dialog.asideWidth > 0
                sourceComponent: Inspector { menu: dialog.menu }
            }
        }
    }

    Part { page: "deck"; sourceComponent: DeckTools { menu: dialog.menu; narrow: dialog.bodyWidth < 500 } }
    Part { page: "gear"; sourceComponent: GearFigure { gear: dialog.game.gear; menu: dialog.menu } }
    Part {
        page: "skills"
        Layout.preferredHeight: Math.max(dialog.low ? 330 : 400, Math.min(540, Viewport.height / Viewport.zoom - 180))

        sourceComponent: SkillTree {
            menu: dialog.menu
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

        Shelf {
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

    LazyDialog {
        id: closeUp

        Dialog {
            title: dialog.menu.subject
            preferredWidth: low ? 640 : 400
            onAboutToShow: firstFocus = inspector.firstButton() ?? firstFocus

            Inspector { id: inspector; menu: dialog.menu; sideways: dialog.low }
        }
    }
}
