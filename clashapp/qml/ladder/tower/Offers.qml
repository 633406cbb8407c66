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
    readonly property real cardHeight: stacked ? (height - headroom - spacing) / 2 : Math.min(250, height - headroom - 2)
    readonly property real cardWidth: Math.min(
        Math.max(cardHeight * 0.78, 176), (width + spacing) / columns - spacing
    )
    readonly property real headroom: title.height + (story.visible ? story.height + 4 : 0) + 12
    // Four cards on a phone lie in two rows.
    readonly property int columns: count > 3 && width < 480 ? 2 : Math.max(1, count)
    readonly property bool stacked: columns < count
    property int chosen: -1
    property real dealt

    signal openRequested(purpose: string)

    function first(): Item {
        return cards.itemAt(0);
    }

    function take(index: int, opens: string, isOpen: bool): void {
        if (opens) {
            openRequested(opens);
        } else if (chosen < 0) {
            chosen = isOpen ? index : -1;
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

    MessageLine {
        id: story

        x: (offers.width - width) / 2
        y: title.height + 4
        visible: offers.game.scene.story !== ""
        maximumWidth: offers.width
        words.objectName: "story"
        words.text: offers.game.scene.story
        words.size: offers.width < 480 ? Theme.smallText : Theme.bodyText + 1
        words.font.italic: true
    }

    Repeater {
        id: cards

        model: offers.game.scene.offers

        OfferCard {
            id: card

            readonly property real lateness: Math.max(0, Math.min(1, 1 + index * 0.3 - offers.dealt * 1.6)) ** 3
            // From -1 for one that was passed over to 1 for the chosen one.
            property real outcome: offers.chosen < 0 ? 0 : offers.chosen === index ? 1 : -1
            property real lift: lit ? 1 : 0

            objectName: "offer"
            x: (offers.width - width) / 2
                + (index % offers.columns - (offers.columns - 1) / 2) * (width + offers.spacing) * (1 - Math.max(0, outcome))
            y: offers.headroom + (index < offers.columns ? 0 : height + offers.spacing) + 70 * lateness + 50 * Math.max(0, -outcome) - 4 * lift
            z: outcome
            width: offers.cardWidth
            height: offers.cardHeight
            scale: 1 + 0.03 * lift + 0.04 * outcome
            opacity: 1 - lateness + Math.min(0, outcome)
            face.flat: offers.stacked
            onActivated: offers.take(index, opens, isOpen)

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
            // Not while they are dealt, when a key may still be meant for the fight.
            Hotkey { action: `card${card.index + 1}`; enabled: offers.dealt === 1; onActivated: card.activate() }
            QuickChange on lift {}
        }
    }
}
