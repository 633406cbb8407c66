pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Clash.Tower
import Kit

// The deck. A card that is picked shows its upgrade, and at the trader it can then be handed over.
Dialog {
    id: dialog

    required property TowerController game
    // "look", "upgrade" or "remove".
    required property string purpose
    property OwnedCard picked

    objectName: "deckDialog"
    title: ({look: qsTr("Your deck"), upgrade: qsTr("Upgrade a card"), remove: qsTr("Remove a card")})[purpose]
    preferredWidth: 860
    coversScene: true
    onAboutToShow: {
        picked = null;
        firstFocus = cards.itemAt(0);
    }

    component OwnedCard: RowCard {
        required property int place
        required property int count
        required property string upgrade
    }

    Grid {
        id: grid

        readonly property real cardWidth: (dialog.bodyWidth + spacing) / columns - spacing

        Layout.topMargin: 4
        columns: Math.max(3, Math.floor(dialog.bodyWidth / (dialog.low ? 108 : 128)))
        spacing: 12

        Repeater {
            id: cards

            model: dialog.game.scene.owned

            OwnedCard {
                id: card

                objectName: "ownedCard"
                width: grid.cardWidth
                height: dialog.low ? 140 : 156
                worksInReplay: true
                face.tint: TowerSkin.cards[kind]
                face.dimmed: dialog.purpose === "upgrade" && !upgrade
                onActivated: {
                    dialog.picked = card;
                    Feedback.speechRequested(verdict.text);
                    if (InputState.keyboardInUse && deal.visible && deal.enabled)
                        deal.forceActiveFocus();
                }

                Rectangle {
                    z: -1
                    anchors.fill: parent
                    anchors.margins: -5
                    radius: card.radius + 5
                    visible: dialog.picked === card
                    color: Theme.gold
                }
                Pill {
                    x: card.width - width + 3
                    y: -5
                    visible: card.count > 1
                    text: `×${Theme.figure(card.count)}`
                    padding: 7
                    color: Theme.ink
                }
            }
        }
    }

    actions: [
        Paragraph {
            id: verdict

            Layout.minimumHeight: Theme.touchSize
            text: {
                const card = dialog.picked, removing = dialog.purpose === "remove";
                if (!card)
                    return removing ? qsTr("Pick the card to lose.") : qsTr("Pick a card to see its upgrade.");
                if (removing)
                    return qsTr("One %1 will leave your deck.", "a card").arg(card.name);
                return card.upgrade || qsTr("That card is upgraded already.");
            }
            color: dialog.picked ? Theme.gold : Theme.skin.muted
            strong: dialog.picked !== null
            verticalAlignment: Text.AlignVCenter
        },
        Button {
            id: deal

            visible: dialog.purpose !== "look"
            enabled: dialog.picked !== null && !dialog.picked.face.dimmed
            text: dialog.purpose === "remove" ? qsTr("Remove it", "a card") : qsTr("Upgrade it", "a card")
            primary: true
            onActivated: {
                const place = dialog.picked.place;
                dialog.close();
                dialog.purpose === "remove" ? dialog.game.remove(place) : dialog.game.upgrade(place);
            }
        }
    ]
}
