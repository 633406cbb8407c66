import QtQuick
import Clash.Card
import Kit

Dialog {
    id: dialog

    required property CardController game

    title: "Leaderboard"

    Paragraph {
        text: "Local: this device's runs, ranked by the power of equipped gear and pet."
    }
    Repeater {
        model: dialog.game.ranks

        RankLine {}
    }
}
