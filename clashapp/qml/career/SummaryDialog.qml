pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Clash.Shell
import Kit

// The end of any game: its result and score, its course, what it was played with, and what it has earned.
Dialog {
    id: dialog

    required property Summary summary
    readonly property bool isRace: summary.sides.length > 0
    readonly property bool inColumns: bodyWidth >= 560
    // What was earned makes the left column the longer one.
    readonly property bool goalOnRight: inColumns && summary.earned.length > 0

    objectName: "summaryDialog"
    title: summary.title
    preferredWidth: 940
    coversScene: true
    showsResult: true
    firstFocus: again.visible ? again : share
    announcement: Theme.sentences([title, summary.headline, ...summary.earned.map(each => each.name)])
    onAboutToShow: summary.open()
    onOpened: {
        charts.play();
        if (summary.earned.length)
            Feedback.soundRequested("treasure");
    }

    component NextGoal: ColumnLayout {
        id: goal

        required property bool wanted

        visible: cards.count > 0
        spacing: Theme.gap

        Heading { text: qsTr("Next goal") }

        Repeater {
            id: cards

            model: goal.wanted && dialog.summary.goal.id ? 1 : 0

            AchievementCard { achievement: dialog.summary.goal }
        }
    }

    LazyDialog {
        id: sharing

        ShareDialog { share: dialog.summary.share }
    }

    GridLayout {
        columns: dialog.inColumns ? 2 : 1
        uniformCellWidths: true
        columnSpacing: 14
        rowSpacing: Theme.gap

        ColumnLayout {
            Layout.alignment: Qt.AlignTop
            spacing: Theme.gap

            RunHeader {
                owner: dialog
                won: dialog.summary.won
                emblem: dialog.summary.emblem
                gameTitle: dialog.summary.gameTitle
                headline: [dialog.summary.headline, dialog.summary.stoppedBy].filter(Boolean).join("\n")
                score: dialog.summary.score
                unit: dialog.summary.unit

                Pill { visible: dialog.summary.isBest; emoji: "🏆"; text: qsTr("Your best yet"); tint: Theme.gold }
                Pill { visible: text !== ""; text: dialog.summary.when }
                Pill { visible: text !== ""; text: dialog.summary.remark }
            }

            RaceSides { sides: dialog.inColumns ? [] : dialog.summary.sides }
            Heading { visible: dialog.summary.earned.length > 0; text: qsTr("Achievements earned") }

            Repeater {
                model: dialog.summary.earned

                AchievementCard {
                    required property var modelData

                    achievement: modelData
                }
            }

            GridLayout {
                Layout.fillHeight: false
                columns: Viewport.textGrowth > 1.1 ? 1 : 2
                uniformCellWidths: true
                columnSpacing: Theme.gap

                Block {
                    Layout.fillHeight: true
                    visible: dialog.summary.parts.length > 0
                    title: dialog.summary.partsTitle

                    FigureLines { model: dialog.summary.parts }
                }

                Block {
                    Layout.fillHeight: true
                    visible: dialog.summary.highlights.length > 0
                    title: qsTr("Highlights")

                    FigureLines { model: dialog.summary.highlights }
                }
            }

            NextGoal { wanted: !dialog.goalOnRight }
        }

        ColumnLayout {
            Layout.alignment: Qt.AlignTop
            spacing: Theme.gap

            RaceSides { sides: dialog.inColumns ? dialog.summary.sides : [] }
            Charts { id: charts; charts: dialog.summary.charts; plotHeight: dialog.compact || dialog.isRace ? 64 : 96 }

            Block {
                visible: dialog.summary.way.length > 0
                title: qsTr("The way taken")

                SubjectRow { entries: dialog.summary.way; showsLabels: false; size: dialog.isRace ? 38 : 46 }
            }

            Block {
                visible: dialog.summary.kit.length > 0 && !dialog.isRace
                title: dialog.summary.kitTitle

                SubjectRow { entries: dialog.isRace ? [] : dialog.summary.kit; size: entries.length > 3 ? 30 : 52; showsNames: true }
            }

            NextGoal { wanted: dialog.goalOnRight }
        }
    }

    actions: [
        WideButton {
            id: again

            Layout.columnSpan: dialog.narrow && watch.visible ? 2 : 1
            visible: !Backend.watching
            text: qsTr("Again", "play again")
            primary: true
            onActivated: {
                dialog.close();
                Qt.callLater(dialog.summary.again);
            }
        },
        WideButton { id: share; text: qsTr("Share", "verb"); emoji: "🔗"; worksInReplay: true; onActivated: sharing.open() },
        WideButton {
            id: watch

            visible: dialog.summary.canWatch
            text: qsTr("Watch", "a replay")
            emoji: "🎞️"
            worksInReplay: true
            onActivated: dialog.summary.watch()
        }
    ]
}
