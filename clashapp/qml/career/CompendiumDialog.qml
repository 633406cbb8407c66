pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Clash.Shell
import Kit
import Shelves

// Every card, creature and fighter of every game, with the player's record. What is not met yet is a
// silhouette.
ShelfDialog {
    id: dialog

    required property CompendiumMenu compendium
    readonly property var games: Array.from(menu.overview)
    readonly property var chapters: Array.from(games.find(game => game.id === menu.name)?.chapters ?? [])
    readonly property string page: menu.filter
    readonly property bool tabsInHeader: roomy || (low && !narrow)
    readonly property bool widest: bodyWidth > 680

    function total(figure: string): int {
        return games.reduce((sum, game) => Array.from(game.chapters).reduce((part, each) => part + each[figure], sum), 0);
    }

    title: qsTr("Compendium")
    announcement: Theme.sentences([title, progress.figures])
    menu: compendium
    onAboutToShow: {
        compendium.browse();
        firstFocus = (tabsInHeader ? headerTabs : tabs).current();
    }
    onPageChanged: scrollTo(null)

    // Its options come from a text, so that they are not rebuilt, and keep the focus, while they are the same.
    component SteadyChoice: Choice {
        required property var listed
        readonly property string json: JSON.stringify(listed)

        options: JSON.parse(json)
        even: false
        compact: dialog.compact
    }
    component Tabs: SteadyChoice {
        title: qsTr("Game")
        listed: dialog.games.map(game => [game.id, game.title])
        columns: Math.max(1, options.length)
        value: dialog.menu.name
        onChosen: game => dialog.menu.open(game)
    }

    toolbar: [
        Tabs { id: headerTabs; visible: dialog.tabsInHeader; Layout.fillWidth: false; Layout.preferredWidth: dialog.roomy && dialog.widest ? 480 : -1 },
        AchievementBar {
            id: progress

            Layout.preferredWidth: dialog.widest ? 190 : 140
            Layout.margins: Theme.gap
            visible: !dialog.compact
            value: dialog.total("met")
            goal: dialog.total("all")
        }
    ]
    // A layout whose only item is hidden would keep its height.
    tabBar: Item {
        Layout.fillWidth: true
        implicitHeight: dialog.tabsInHeader ? 0 : tabs.implicitHeight

        Tabs { id: tabs; width: parent.width; visible: !dialog.tabsInHeader }
    }
    tools: CompendiumRecord { facts: dialog.menu.detail.more ?? {} }

    SteadyChoice {
        visible: options.length > 1
        title: qsTr("Show", "which part of the collection")
        listed: dialog.chapters.map(each => [each.id, `${each.title}\n${Theme.figure(each.met)}/${Theme.figure(each.all)}`])
        columns: Math.max(1, Math.min(options.length, dialog.narrow ? 3 : 5))
        value: dialog.page
        onChosen: chapter => dialog.menu.filterBy(chapter)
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
}
