pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Clash.Card
import Kit

// Shows a pack opening, and then reveals its prizes one at a time.
Dialog {
    id: dialog

    required property Opening opening
    readonly property bool done: opening.stage === "done"
    readonly property int columns: narrow && opening.count > 2 ? 2 : opening.count
    readonly property real cell: Math.min(164, (bodyWidth + 14) / Math.max(1, columns) - 14)
    readonly property real cardHeight: low && opening.holds === "pet" ? 104 : compact ? 160 : 214

    title: opening.name
    preferredWidth: 760
    firstFocus: proceed
    onAboutToHide: opening.skip()

    Item {
        readonly property int rows: Math.ceil(dialog.opening.count / Math.max(1, dialog.columns))

        Layout.fillWidth: true
        implicitHeight: rows * (dialog.cardHeight + (dialog.opening.holds === "pet" ? 100 : 50))

        Grid {
            x: (parent.width - dialog.columns * (dialog.cell + spacing) + spacing) / 2
            y: 8
            columns: Math.max(1, dialog.columns)
            spacing: 14
            rowSpacing: 10

            Repeater {
                model: dialog.opening.prizes

                Prize {
                    width: dialog.cell
                    cardHeight: dialog.cardHeight
                }
            }
        }
        PackBox {
            anchors.centerIn: parent
            width: Math.min(200, parent.height * 0.8)
            egg: dialog.opening.holds === "pet"
            emoji: dialog.opening.emoji
            sealed: dialog.opening.stage === "sealed"
            onSealedChanged: {
                if (!sealed)
                    sparkles.play(Qt.point(parent.width / 2, parent.height / 2), Theme.gold);
            }
        }
        // Something mythic is about to show.
        Item {
            id: omen

            property real strength

            objectName: "omen"
            anchors.centerIn: parent
            visible: dialog.opening.stage === "omen"

            NumberAnimation on strength { running: omen.visible; from: 0; to: 1; duration: Theme.paced(1100) }

            Glow { anchors.centerIn: parent; width: 900 * omen.strength; color: CardSkin.backdrop }
            Rays { tint: CardSkin.rarities.mythic; reach: 380 * omen.strength }
            Glow { anchors.centerIn: parent; width: 420 * omen.strength; color: CardSkin.rarities.mythic }
            Glow { anchors.centerIn: parent; width: 170 * Math.pow(omen.strength, 3) }
        }
        Burst {
            id: sparkles

            reach: 230
        }
    }

    actions: WideButton {
        id: proceed

        text: dialog.done ? qsTr("Collect", "the contents of a pack") : qsTr("Skip", "an animation")
        primary: dialog.done
        onActivated: dialog.done ? dialog.close() : dialog.opening.skip()
    }
}
