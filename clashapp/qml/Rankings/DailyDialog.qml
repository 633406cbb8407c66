import QtQuick
import Kit

PeriodDialog {
    id: dialog

    // What is the same for everyone today.
    property alias promise: words.text

    Paragraph { id: words }
    Pill {
        visible: dialog.best >= 0
        emoji: "🏆"
        text: qsTr("Your best today: %1", "a score").arg(Theme.figure(dialog.best))
        size: Theme.bodyText
        tint: Theme.gold
    }
}
