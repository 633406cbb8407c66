pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Clash.Tower
import Kit

// The trader's stock. A ware that is picked is bought with the button below.
Dialog {
    id: dialog

    required property TowerController game
    property Ware picked

    signal serviceRequested(favour: string)

    objectName: "waresDialog"
    title: qsTr("Trader")
    preferredWidth: 900
    coversScene: true
    onAboutToShow: {
        picked = null;
        firstFocus = wares.itemAt(0);
    }

    component Ware: OfferCard {
        required property real price
    }

    toolbar: [
        Pill {
            emoji: "❤️"
            text: Theme.figure(dialog.game.run.hp)
            description: qsTr("%1/%2 HP").arg(text).arg(Theme.figure(dialog.game.run.maxHp))
            size: Theme.bodyText
            padding: 6
            tint: Theme.harm
        },
        Purse { gold: dialog.game.scene.gold }
    ]

    CardGrid {
        id: grid

        rowSpacing: 32
        bottomPadding: 24

        Repeater {
            id: wares

            model: dialog.game.scene.wares

            Ware {
                id: ware

                objectName: "ware"
                width: grid.cardWidth
                face.dimmed: price < 0
                face.opacity: isOpen ? 1 : 0.6
                Accessible.description: Theme.sentences([tag.description, description])
                onActivated: {
                    dialog.picked = ware;
                    if (InputState.keyboardInUse && buy.enabled)
                        buy.forceActiveFocus();
                }

                Rectangle {
                    z: -1
                    anchors.fill: parent
                    anchors.margins: -5
                    radius: ware.radius + 5
                    visible: dialog.picked === ware && ware.price >= 0
                    color: Theme.gold
                }

                Pill {
                    id: tag

                    anchors.horizontalCenter: parent.horizontalCenter
                    y: ware.height - 5
                    emoji: ware.price < 0 ? "" : ware.isOpen ? "💰" : "🔒"
                    text: ware.price < 0 ? qsTr("Sold") : Theme.figure(ware.price)
                    description: ware.price < 0 ? text : qsTr("It costs %1 gold.").arg(text)
                    size: Theme.bodyText
                    tint: ware.isOpen ? Theme.gold : Theme.harm
                    color: Theme.ink
                }
            }
        }
    }

    actions: [
        WideButton {
            Layout.preferredWidth: 1
            text: qsTr("Walk on")
            onActivated: {
                dialog.close();
                dialog.game.leave();
            }
        },
        WideButton {
            id: buy

            Layout.preferredWidth: 1
            enabled: dialog.picked?.isOpen ?? false
            text: enabled ? qsTr("Buy for %1", "a price").arg(Theme.figure(dialog.picked.price)) : qsTr("Buy", "verb")
            primary: true
            onActivated: {
                const ware = dialog.picked;
                ware.forceActiveFocus();
                ware.opens ? dialog.serviceRequested(ware.opens) : dialog.game.choose(ware.index);
            }
        }
    ]
}
