pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Clash.Shell
import Kit

// Every achievement, with a page for each game.
Dialog {
    id: dialog

    required property Shell shell
    property var overview: ({earned: 0, total: 0, pages: []})
    readonly property var pages: Array.from(overview.pages)
    property int page

    function fetch(): void {
        overview = shell.achievements.overview();
    }

    title: qsTr("Achievements")
    announcement: Theme.sentences([title, total.figures])
    preferredWidth: 980
    fullHeight: true
    coversScene: true
    onAboutToShow: {
        fetch();
        firstFocus = tabs.current();
    }

    tabBar: Choice {
        id: tabs

        title: qsTr("Game")
        options: dialog.pages.map((each, index) => [index, each.title])
        columns: dialog.narrow ? 3 : Math.max(1, options.length)
        even: true
        value: dialog.page
        onChosen: index => {
            dialog.page = index;
            dialog.scrollTo(null);
        }
    }

    toolbar: AchievementBar {
        id: total

        Layout.preferredWidth: dialog.narrow ? -1 : 200
        Layout.rightMargin: Theme.gap
        value: dialog.overview.earned
        goal: dialog.overview.total
        showsBar: !dialog.narrow
    }

    Repeater {
        model: dialog.pages[dialog.page]?.sections ?? []

        ColumnLayout {
            id: section

            required property var modelData

            spacing: 6

            Heading { Layout.fillWidth: true; text: section.modelData.title; size: Theme.largeText }
            GridLayout {
                columns: Math.max(1, Math.floor(dialog.bodyWidth / 290))
                uniformCellWidths: true
                columnSpacing: 6
                rowSpacing: 6

                Repeater {
                    model: section.modelData.cards

                    AchievementCard {
                        required property var modelData

                        Layout.fillHeight: true
                        achievement: modelData
                    }
                }
            }
        }
    }

    Connections {
        target: dialog.shell
        enabled: dialog.visible

        function onRetranslated(): void {
            dialog.fetch();
        }
    }
}
