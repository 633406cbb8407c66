pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Clash.Shell
import Kit

// Lists what an import would add, and lets the player choose where two things cannot be joined.
ConfirmDialog {
    id: dialog

    required property Transfer transfer
    property string otherText: qsTr("Take the file’s")
    readonly property bool asks: transfer.questions.count > 0

    title: qsTr("Merge this progress?")
    preferredWidth: 620
    text: asks ? qsTr("Some things cannot be merged. Pick which to keep, and the other is backed up.")
        : qsTr("It is merged with your progress. A backup is saved first.")
    no: qsTr("Cancel", "verb: stop")
    yes: qsTr("Merge", "verb: join two profiles")
    onAgreed: transfer.confirm()

    Repeater {
        model: dialog.transfer.questions

        ColumnLayout {
            id: question

            required property int index
            required property string title
            required property string own
            required property string other
            required property bool takesOther

            spacing: 6
            Accessible.role: Accessible.Grouping
            Accessible.name: title

            Heading { Layout.fillWidth: true; text: question.title; wrapMode: Text.Wrap }
            RowLayout {
                uniformCellSizes: true
                spacing: Theme.gap

                ImportOption {
                    text: qsTr("Keep mine", "my progress")
                    details: question.own
                    selected: !question.takesOther
                    onActivated: dialog.transfer.answer(question.index, false)
                }
                ImportOption {
                    text: dialog.otherText
                    details: question.other
                    selected: question.takesOther
                    onActivated: dialog.transfer.answer(question.index, true)
                }
            }
        }
    }
    Heading { text: qsTr("What changes") }
    Paragraph { visible: changes.visibleChildren.length <= 1; text: qsTr("No change") }
    ColumnLayout {
        id: changes

        spacing: 6

        Repeater {
            model: dialog.transfer.changes

            SettingRow {
                required title
                required property string before
                required property string after
                required property bool differs

                visible: differs
                note: before === after ? qsTr("It gains more, and what you have stays.")
                    //: %1 and %2 sum up a game's progress before and after an import.
                    : Theme.fill(qsTr("Now: %1\nAfter: %2"), [before, after])
                padding: 7
            }
        }
    }
}
