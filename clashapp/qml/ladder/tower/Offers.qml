pragma ComponentBehavior: Bound

import QtQuick
import Clash.Tower
import Kit

// The cards, relics or favours of a room, dealt face up. The chosen one rises, and the others fall away.
Item {
    id: offers

    required property TowerController game
    readonly property string phase: game.run.phase
    readonly property int count: game.scene.offers.count
    readonly property real spacing: width < 480 ? 8 : 20
    readonly property real cardHeight: Math.min(230, height - title.height - 14)
    readonly property real cardWidth: Math.min(
        Math.max(cardHeight * 0.78, 160), (width + spacing) / Math.max(1, count) - spacing
    )
    property int chosen: -1
    property real dealt

    signal tradeRequested(removing: bool)

    function first(): Item {
        return cards.itemAt(0);
    }

    function take(index: int): void {
        if (phase === "trader") {
            tradeRequested(index > 0);
        } else if (chosen < 0) {
            chosen = index;
            game.choose(index);
        }
    }

    onPhaseChanged: {
        chosen = -1;
        dealing.restart();
    }

    NumberAnimation on dealt {
        id: dealing

        from: 0
        to: 1
        duration: Theme.slow
    }

    MessageLine {
        id: title

        x: (offers.width - width) / 2
        maximumWidth: offers.width
        border.color: Theme.gold
        words.text: offers.game.run.message
        words.size: offers.width < 480 ? Theme.bodyText + 1 : 20
        words.strong: true
        words.color: Theme.gold
    }

    Repeater {
        id: cards

        model: offers.game.scene.offers

        RowCard {
            id: card

            readonly property real lateness: Math.max(0, Math.min(1, 1 + index * 0.3 - offers.dealt * 1.6)) ** 3
            // From -1 for one that was passed over to 1 for the chosen one.
            property real outcome: offers.chosen < 0 ? 0 : offers.chosen === index ? 1 : -1
            property real lift: lit ? 1 : 0

            objectName: "offer"
            x: (offers.width - width) / 2
                + (index - (offers.count - 1) / 2) * (width + offers.spacing) * (1 - Math.max(0, outcome))
            y: title.height + 12 + 70 * lateness + 50 * Math.max(0, -outcome) - 4 * lift
            z: outcome
            width: offers.cardWidth
            height: offers.cardHeight
            scale: 1 + 0.03 * lift + 0.04 * outcome
            opacity: 1 - lateness + Math.min(0, outcome)
            face.tint: TowerSkin.cards[kind]
            onActivated: offers.take(index)

            Glow {
                z: -1
                anchors.centerIn: parent
                width: card.width * 2.4
                height: card.height * 1.8
                visible: card.outcome > 0
                opacity: card.outcome
                color: Theme.gold
            }
            Behavior on outcome {
                enabled: offers.chosen >= 0

                NumberAnimation { duration: Theme.smooth; easing.type: Easing.OutCubic }
            }
            QuickChange on lift {}
        }
    }
}
