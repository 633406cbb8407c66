pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Clash.Tower
import Kit

// Under the top bar: the relics, the gold, the potions, and in a fight the piles.
RowLayout {
    id: row

    required property TowerController game
    required property bool fighting
    required property bool large
    readonly property real mostTextGrowth: 1.15

    signal potionsRequested
    signal pilesRequested

    spacing: large ? Theme.gap : 4

    RelicBar { Layout.fillWidth: true; implicitHeight: row.large ? 40 : 32; scene: row.game.scene }
    Purse { visible: row.game.scene.hasGold; gold: row.game.scene.gold }

    Tool {
        visible: row.game.scene.hasGold
        text: qsTr("Potions")
        picture: Qt.resolvedUrl("art/signs/potion.svg")
        caption: Theme.figure(row.game.scene.potions.count)
        horizontalPadding: 4
        opacity: row.game.scene.potions.count ? 1 : 0.6
        shortcut: "potions"
        onActivated: row.potionsRequested()
    }

    Tool {
        visible: row.fighting
        text: qsTr("Piles", "of cards")
        emoji: "📚"
        caption: row.large ? Theme.fill(qsTr("Draw %1 · Discard %2", "the sizes of the piles"), sizes) : sizes.join(" | ")
        readonly property var sizes: [row.game.deck.drawCount, row.game.deck.discardCount].map(Theme.figure)
        horizontalPadding: row.large ? 8 : 4
        shortcut: "piles"
        onActivated: row.pilesRequested()
    }
}
