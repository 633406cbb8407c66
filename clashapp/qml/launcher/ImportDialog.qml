import QtQuick
import Clash.Shell
import Kit

// Lists what an import would replace, and asks for confirmation.
ConfirmDialog {
    id: dialog

    required property Transfer transfer

    title: qsTr("Replace your progress?")
    preferredWidth: 560
    text: qsTr("A backup of what you have now is saved first.")
    no: qsTr("Keep mine", "my progress")
    yes: qsTr("Replace")
    onAgreed: transfer.confirm()

    Repeater {
        model: dialog.transfer.changes

        SettingRow {
            required title
            required property string before
            required property string after
            required property bool differs

            emoji: differs ? "🔄" : "✅"
            //: %1 and %2 sum up a game's progress before and after an import.
            note: differs ? Theme.fill(qsTr("Now: %1\nAfter: %2"), [before, after]) : qsTr("No change")
            padding: 7
        }
    }
}
