import QtQuick
import Clash.Ladder
import Kit
import Rankings

PeriodDialog {
    id: dialog

    required property LadderController game

    title: qsTr("Daily Ladder")
    board: game.periodBoard
    startText: qsTr("Climb today's ladder")

    Paragraph {
        text: qsTr("Today everyone gets the same shuffles and offers. Climb as often as you like: your best score counts.")
    }
    Pill {
        visible: dialog.best >= 0
        emoji: "🏆"
        text: qsTr("Your best today: %1", "a score").arg(Theme.figure(dialog.best))
        size: Theme.bodyText
        tint: Theme.gold
    }
}
