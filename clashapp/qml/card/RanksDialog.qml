import QtQuick
import Clash.Card
import Clash.Shell
import Kit
import Rankings

Dialog {
    id: dialog

    required property CardController game
    required property Online online

    title: qsTr("Leaderboard")
    onAboutToShow: ranking.load()

    Paragraph {
        text: ranking.joined
            ? qsTr("Players, ranked by the power of equipped gear and pet.")
            : qsTr("Local: this device's runs, ranked by the power of equipped gear and pet.")
    }
    Repeater {
        model: ranking.joined ? null : dialog.game.ranks

        RankLine {}
    }
    Ranking {
        id: ranking

        online: dialog.online
        board: "power"
    }
}
