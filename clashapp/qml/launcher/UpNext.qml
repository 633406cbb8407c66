pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Clash.Shell
import Kit

// What the launcher leads with: the latest unfinished runs, and today's and this week's challenges.
GridLayout {
    id: next

    required property Home home
    // Each game's colour, by its id.
    required property var accents
    required property real room
    readonly property bool inRow: room >= 880
    // A third fits only where no button for the rest is needed.
    readonly property int mostRuns: room >= 1200 && home.runs.count === 3 ? 3 : room >= (inRow ? 1080 : 580) ? 2 : 1
    readonly property int shownRuns: Math.min(mostRuns, home.runs.count)

    signal allRunsRequested

    function firstRun(): Item {
        return runs.itemAt(0);
    }

    columns: inRow ? 2 : 1
    columnSpacing: 12
    rowSpacing: Theme.gap

    RowLayout {
        Layout.preferredWidth: next.shownRuns + (more.visible ? 0.3 : 0)
        visible: next.shownRuns > 0
        spacing: next.inRow ? 12 : Theme.gap

        Repeater {
            id: runs

            model: next.home.runs

            ContinueCard {
                home: next.home
                visible: index < next.shownRuns
                accent: next.accents[family] ?? LauncherSkin.accent
            }
        }
        Button {
            id: more

            readonly property int count: next.home.runs.count - next.shownRuns

            objectName: "moreRuns"
            Layout.fillHeight: true
            visible: count > 0
            text: `+${Theme.figure(count)}`
            radius: 16
            Accessible.name: qsTr("%Ln more saved runs", "", count)
            onActivated: next.allRunsRequested()

            Tip { text: more.Accessible.name }
        }
    }
    GridLayout {
        Layout.preferredWidth: next.home.challenges.count * 1.1
        columns: next.room < 300 * Viewport.textGrowth && Viewport.textGrowth > 1 ? 1 : -1
        columnSpacing: next.inRow ? 12 : Theme.gap

        Repeater {
            model: next.home.challenges

            PlayCard {
                required property var model

                objectName: `challenge:${model.boardId}`
                text: model.title
                emoji: model.emoji
                detail: model.dates
                note: qsTr("Everyone gets the same run.")
                status: model.resumes ? `▶ ${model.status}` : model.status
                accent: model.resumes ? Theme.heal : next.accents[model.family] ?? LauncherSkin.accent
                Accessible.description: Theme.sentences([model.dates, model.status, note])
                // Deferred, because opening a game destroys the button whose handler is still running.
                onActivated: Qt.callLater(next.home.play, model.boardId, model.period)
            }
        }
    }
}
