import QtQuick
import Clash.Arcade
import Kit

// What an import would replace.
Question {
    id: dialog

    required property Transfer transfer

    title: "Replace your progress?"
    preferredWidth: 560
    text: "A backup of what you have now is saved first."
    no: "Keep mine"
    yes: "Replace"
    onAgreed: transfer.confirm()

    Repeater {
        model: dialog.transfer.changes

        Setting {
            required title
            required property string before
            required property string after
            required property bool differs

            emoji: differs ? "🔄" : "✅"
            note: differs ? `Now: ${before}\nAfter: ${after}` : "No change"
            padding: 7
        }
    }
}
