import QtQuick
import Clash.Card
import Kit

HintBar {
    id: bar

    required property CardController game
    readonly property bool fighting: game.run.phase === "player"

    Hint {
        hintId: "card.play"
        due: bar.fighting && bar.game.hud.wins === 0 && bar.game.run.energy === bar.game.run.maxEnergy
        text: qsTr("Play a card. It costs the energy in its corner.")
        action: "card1"
    }
    Hint {
        hintId: "card.end_turn"
        due: bar.fighting && bar.game.hud.stuck
        text: qsTr("End the turn to refill your energy.")
        action: "end_turn"
    }
    Hint {
        hintId: "card.pattern"
        due: bar.fighting && bar.game.hud.moveText !== ""
        text: qsTr("This enemy has a pattern. Read its next move.")
    }
    Hint {
        hintId: "card.boon"
        due: bar.game.hud.boonsDue > 0
        text: qsTr("You have a boon to choose.")
        action: "boon"
    }
    Hint {
        hintId: "card.shop"
        due: bar.game.hud.affordsPack
        text: qsTr("You can afford a card pack in the shop.")
        action: "shop"
    }
    Hint {
        hintId: "card.skills"
        due: bar.game.hud.skillPoints > 0
        text: qsTr("Spend your new point under Skills.")
        action: "skills"
    }
}
