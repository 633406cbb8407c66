pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Clash.Fight
import Clash.Training
import Kit
import ".."

// Training's tools: the dummy, the move list and the lessons.
Dialog {
    id: dialog

    required property FightController game
    readonly property TrainingFlow flow: game.flow as TrainingFlow
    property string page: "dummy"

    title: qsTr("Tools")
    preferredWidth: 600
    firstFocus: pages.current()

    tabBar: Choice {
        id: pages

        Layout.fillWidth: true
        title: qsTr("Page")
        options: [["dummy", qsTr("Dummy")], ["moves", qsTr("Moves")], ["lessons", qsTr("Lessons")]]
        value: dialog.page
        onChosen: page => dialog.page = page
    }

    ColumnLayout {
        visible: dialog.page === "dummy"
        spacing: Theme.gap

        Choice {
            Layout.fillWidth: true
            title: qsTr("What the dummy does")
            options: dialog.flow.habits
            value: dialog.flow.advice ? "" : dialog.flow.habit
            onChosen: habit => dialog.flow.setHabit(habit)
        }
        Choice {
            Layout.fillWidth: true
            title: qsTr("The dummy’s fighter")
            options: dialog.flow.dummies
            value: dialog.flow.dummy
            onChosen: fighter => dialog.flow.setDummy(fighter)
        }
        RowLayout {
            Paragraph { text: qsTr("Hit boxes: red hits, and green is hit."); color: StreetSkin.text }
            Toggle { text: qsTr("Hit boxes"); on: dialog.flow.showsBoxes; onActivated: dialog.flow.showBoxes(!on) }
        }
        RowLayout {
            Button {
                Layout.fillWidth: true
                text: qsTr("Reset positions")
                onActivated: {
                    dialog.close();
                    dialog.game.rematch();
                }
            }
            Button {
                Layout.fillWidth: true
                text: qsTr("Character Select")
                onActivated: {
                    dialog.close();
                    dialog.game.select();
                }
            }
        }
    }
    Repeater {
        model: dialog.page === "moves" ? dialog.flow.moves : null

        ColumnLayout {
            id: move

            required property string name
            required property string action
            required property string command
            required property string figures
            required property string notes

            spacing: 1

            RowLayout {
                Heading { text: move.name; size: Theme.largeText }
                KeyCap { action: move.action }
                Paragraph { text: move.command === move.name ? "" : move.command; color: StreetSkin.selected }
            }
            Paragraph { text: move.figures; size: Theme.smallText + 1; color: StreetSkin.text }
            Paragraph { visible: text !== ""; text: move.notes; size: Theme.smallText + 1 }
        }
    }
    Repeater {
        model: dialog.page === "lessons" ? dialog.flow.lessons : null

        RowLayout {
            id: lesson

            required property string lessonId
            required property string title
            required property string advice
            required property bool passed

            spacing: 12

            Button {
                Layout.preferredWidth: Math.max(160, implicitWidth)
                text: lesson.title
                emoji: lesson.passed ? "✅" : ""
                Accessible.description: Theme.sentences([lesson.passed ? qsTr("Passed.") : "", lesson.advice])
                onActivated: {
                    dialog.close();
                    dialog.flow.teach(lesson.lessonId);
                }
            }
            Paragraph { text: lesson.advice; size: Theme.smallText + 1 }
        }
    }
}
