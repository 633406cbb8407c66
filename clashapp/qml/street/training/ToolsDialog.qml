pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Clash.Fight
import Clash.Training
import Kit
import ".."

// Training's tools: the dummy, the lessons and the combo trials.
Dialog {
    id: dialog

    required property FightController game
    readonly property TrainingFlow flow: game.flow as TrainingFlow
    property string page: "dummy"

    signal moveListRequested

    title: qsTr("Tools")
    preferredWidth: 600
    firstFocus: pages.current()

    tabBar: Choice {
        id: pages

        Layout.fillWidth: true
        title: qsTr("Page")
        options: [["dummy", qsTr("Dummy")], ["lessons", qsTr("Lessons")], ["trials", qsTr("Trials")]]
        value: dialog.page
        onChosen: page => dialog.page = page
    }

    ColumnLayout {
        visible: dialog.page === "dummy"
        spacing: Theme.gap

        Choice {
            Layout.fillWidth: true
            title: qsTr("What the dummy does")
            columns: dialog.narrow ? 2 : 3
            options: dialog.flow.habits
            value: dialog.flow.coach.advice ? "" : dialog.flow.habit
            onChosen: habit => dialog.flow.setHabit(habit)
        }
        Choice {
            Layout.fillWidth: true
            title: qsTr("The dummy’s fighter")
            columns: 4
            compact: dialog.narrow
            options: dialog.flow.dummies
            value: dialog.flow.dummy
            onChosen: fighter => dialog.flow.setDummy(fighter)
        }
        RowLayout {
            Paragraph { text: qsTr("Show hitboxes filled, and hurtboxes as outlines."); color: StreetSkin.text }
            Toggle { text: qsTr("Hit boxes"); on: dialog.flow.showsBoxes; onActivated: dialog.flow.showBoxes(!on) }
        }
        GridLayout {
            columns: dialog.narrow ? 1 : 2
            uniformCellWidths: true

            Tool { text: qsTr("Record the dummy"); onChosen: dialog.flow.record() }
            Tool { text: qsTr("Move list"); onChosen: dialog.moveListRequested() }
            Tool { text: qsTr("Reset positions"); onChosen: dialog.game.rematch() }
            Tool { text: qsTr("Character Select"); onChosen: dialog.game.select() }
        }
    }
    Repeater {
        model: ({lessons: dialog.flow.coach.lessons, trials: dialog.flow.coach.trials})[dialog.page] ?? null

        RowLayout {
            id: task

            required property string taskId
            required property string title
            required property string advice
            required property bool passed

            spacing: 12

            Tool {
                Layout.fillWidth: false
                Layout.preferredWidth: Math.max(dialog.narrow ? 120 : 160, implicitWidth)
                text: task.title
                emoji: task.passed ? "✅" : ""
                Accessible.description: Theme.sentences([task.passed ? qsTr("Passed.") : "", task.advice])
                onChosen: dialog.page === "trials" ? dialog.flow.attempt(task.taskId) : dialog.flow.teach(task.taskId)
            }
            Paragraph { text: task.advice; size: Theme.smallText + 1 }
        }
    }

    // A button that closes the dialog.
    component Tool: WideButton {
        signal chosen

        size: dialog.narrow ? Theme.smallText + 1 : Theme.bodyText + 1
        horizontalPadding: 8
        onActivated: {
            dialog.close();
            chosen();
        }
    }
}
