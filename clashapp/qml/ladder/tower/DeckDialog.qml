pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Clash.Tower
import Kit

// The deck. A card that is picked shows its upgrade, and at the trader it can then be handed over.
Dialog {
    id: dialog

    required property TowerController game
    // "look", "upgrade", "remove" or "copy".
    required property string purpose
    property OwnedCard picked

    objectName: "deckDialog"
    title: ({look: qsTr("Your deck"), upgrade: qsTr("Upgrade a card"), remove: qsTr("Remove a card"), copy: qsTr("Copy a card")})[purpose]
    preferredWidth: 860
    coversScene: true
    onAboutToShow: {
        picked = null;
        firstFocus = cards.itemAt(0);
    }

    component OwnedCard: OfferCard {
        required property int place
        required property string upgrade
        required property var upgradedFace
    }

    CardGrid {
        id: grid

        Repeater {
            id: cards

            model: dialog.game.scene.owned

            OwnedCard {
                id: card

                readonly property bool previews: dialog.picked === card && ["look", "upgrade"].includes(dialog.purpose)

                objectName: "ownedCard"
                width: grid.cardWidth
                worksInReplay: true
                face.name: previews ? upgradedFace.name : name
                face.cost: previews ? upgradedFace.cost : cost
                face.description: previews ? upgradedFace.description : description
                face.upgraded: previews || model.upgraded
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
            }
        }
    }

    actions: [
        Paragraph {
            id: verdict

            Layout.minimumHeight: Theme.touchSize
            text: {
                const card = dialog.picked, removing = dialog.purpose === "remove";
                if (dialog.purpose === "copy")
                    return card ? qsTr("Another %1 will join your deck.", "a card").arg(card.name) : qsTr("Pick the card to copy.");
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
            text: ({remove: qsTr("Remove it", "a card"), copy: qsTr("Copy it", "a card")})[dialog.purpose] ?? qsTr("Upgrade it", "a card")
            primary: true
            onActivated: {
                const place = dialog.picked.place;
                dialog.close();
                dialog.game.changeCard(dialog.purpose, place);
            }
        }
    ]
}
