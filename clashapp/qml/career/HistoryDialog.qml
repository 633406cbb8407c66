pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Clash.Shell
import Kit

// Every finished game, a page at a time, beside the statistics of the chosen game.
Dialog {
    id: dialog

    required property HistoryPages history
    readonly property bool inColumns: bodyWidth >= 720
    // Where there is room for only one of the two.
    property bool showsStatistics
    readonly property bool isEmpty: history.count === 0 && history.statistics.games.length === 0

    function showSummary(recordId: string): void {
        history.choose(recordId);
        Navigation.summaryRequested(true);
    }

    title: qsTr("History")
    preferredWidth: 940
    fullHeight: true
    coversScene: true
    firstFocus: families.current()
    onAboutToShow: history.open()
    onOpened: history.countUp()
    onClosed: history.close()
    Component.onDestruction: history?.close()

    component Turn: IconButton {
        required property int page

        takesEveryTap: true
        opacity: page >= 0 && page < dialog.history.pages && page !== dialog.history.page ? 1 : 0.35
        onActivated: dialog.history.turnTo(page)
    }

    GridLayout {
        columns: dialog.inColumns ? 2 : 1
        columnSpacing: 14
        rowSpacing: 4

        Choice {
            id: families

            // It stays where it is, whether or not the modes stand beside it.
            Layout.minimumWidth: dialog.inColumns ? dialog.bodyWidth * 0.52 : 0
            Layout.maximumWidth: dialog.inColumns ? Layout.minimumWidth : Infinity
            title: qsTr("Game")
            options: dialog.history.families
            compact: true
            even: false
            columns: dialog.bodyWidth < 420 ? 3 : options.length
            value: dialog.history.family
            onChosen: family => dialog.history.filter(family, "")
        }

        Choice {
            visible: options.length > 0
            title: qsTr("Mode")
            options: dialog.history.modes
            compact: true
            even: false
            columns: dialog.bodyWidth < 420 ? 3 : options.length
            value: dialog.history.mode
            onChosen: mode => dialog.history.filter(dialog.history.family, mode)
        }

        Choice {
            visible: !dialog.inColumns && !dialog.isEmpty
            title: qsTr("History")
            options: [[false, qsTr("Games", "finished ones")], [true, qsTr("Statistics")]]
            compact: true
            value: dialog.showsStatistics
            onChosen: shown => dialog.showsStatistics = shown
        }
    }

    Emoji { Layout.alignment: Qt.AlignHCenter; Layout.topMargin: 24; visible: dialog.isEmpty; text: "📜"; size: 64 }
    Caption { visible: dialog.isEmpty; text: qsTr("Finish a run, a battle or a match, and it is kept here.") }
    Caption { visible: dialog.history.catchingUp; text: qsTr("Reading the replays…") }

    RowLayout {
        visible: !dialog.isEmpty
        spacing: 14

        ColumnLayout {
            Layout.alignment: Qt.AlignTop
            Layout.preferredWidth: 5
            visible: dialog.inColumns || !dialog.showsStatistics
            spacing: 5

            Repeater {
                model: dialog.history.games

                HistoryRow {
                    onChosen: dialog.showSummary(recordId)
                    onWatchRequested: dialog.history.watch(recordId)
                }
            }

            RowLayout {
                visible: dialog.history.pages > 1
                spacing: 4

                Turn { text: qsTr("Newest"); drawing: "previous"; page: 0 }
                Turn { text: qsTr("Newer"); drawing: "left"; page: dialog.history.page - 1 }

                Caption {
                    text: Theme.fill(qsTr("Page %1 of %2"), [dialog.history.page + 1, dialog.history.pages].map(Theme.figure))
                    size: Theme.smallText + 1
                }

                Turn { text: qsTr("Older"); drawing: "right"; page: dialog.history.page + 1 }
                Turn { text: qsTr("Oldest"); drawing: "next"; page: dialog.history.pages - 1 }
            }
        }

        Loader {
            Layout.alignment: Qt.AlignTop
            Layout.fillWidth: true
            Layout.preferredWidth: 4
            visible: dialog.inColumns || dialog.showsStatistics
            active: (dialog.inColumns || dialog.showsStatistics) && !dialog.history.counting

            sourceComponent: StatisticsPanel {
                statistics: dialog.history.statistics
                onChosen: recordId => dialog.showSummary(recordId)
            }
        }
    }
}
