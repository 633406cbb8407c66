import QtQuick
import Clash.Tower
import Kit

HintBar {
    id: bar

    required property TowerController game
    readonly property bool fighting: game.run.phase === "player"

    Hint {
        hintId: "tower.intent"
        due: bar.fighting && bar.game.scene.turns === 1
        text: qsTr("The enemy shows its next move. Block it, or race it.")
        action: "card1"
    }
    Hint {
        hintId: "tower.end_turn"
        due: bar.fighting && bar.game.scene.turns > 2
        text: qsTr("Your turn ends once you cannot play a card. You can also end it early.")
        action: "end_turn"
    }
    Hint {
        hintId: "tower.aim"
        due: bar.fighting && bar.game.scene.enemies.count > 1
        text: qsTr("Tap an enemy to aim at it, or drag a card onto it.")
        action: "aim"
    }

    Hint {
        hintId: "tower.relics"
        due: bar.fighting && bar.game.scene.relics.count > 1
        text: qsTr("Your relics work by themselves, and light up when they do.")
        action: "explain"
    }
}
