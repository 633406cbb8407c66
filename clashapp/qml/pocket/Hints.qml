import QtQuick
import Clash.Pocket
import Kit

HintBar {
    id: bar

    required property PocketController game
    readonly property bool choosing: !game.busy && !game.winner

    Hint {
        hintId: "pocket.act"
        due: bar.choosing && bar.game.round === 1
        text: qsTr("You and your rival choose at the same time.")
    }
    Hint {
        hintId: "pocket.switch"
        due: bar.choosing && bar.game.player.remaining > 1 && bar.game.player.hp < 0.35 * bar.game.player.maxHp
        text: qsTr("%1 is hurt. Heal it, or send out another.").arg(bar.game.player.name)
    }
}
