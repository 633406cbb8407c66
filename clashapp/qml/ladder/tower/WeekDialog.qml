import QtQuick
import Clash.Tower
import Kit
import Rankings

PeriodDialog {
    id: dialog

    required property TowerController game

    title: qsTr("The week’s Tower")
    board: game.periodBoard
    startText: qsTr("Climb this week’s Tower")

    Paragraph {
        text: qsTr("This week everyone gets the same rooms, shuffles and offers. "
            + "Climb as often as you like: your best score counts.")
    }
    Pill {
        visible: dialog.best >= 0
        emoji: "🏅"
        text: qsTr("Your best this week: %1", "a score").arg(Theme.figure(dialog.best))
        size: Theme.bodyText
        tint: Theme.gold
    }
    Pill {
        visible: dialog.game.record !== ""
        emoji: "🏆"
        text: qsTr("Best ever: %1", "a score and a floor").arg(dialog.game.record)
    }
}
