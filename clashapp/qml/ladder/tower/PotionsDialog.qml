pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Clash.Tower
import Kit

// The potions that the hero carries. In a fight, each can be drunk.
Dialog {
    id: dialog

    required property TowerController game
    readonly property bool fighting: game.run.phase === "player"

    title: qsTr("Potions")
    onAboutToShow: firstFocus = (potions.itemAt(0) as Potion)?.button ?? firstFocus

    component Potion: RowLayout {
        id: potion

        required property int index
        required property string name
        required property string explanation
        required property string picture
        readonly property Item button: drink.visible ? drink : null

        spacing: 10

        SvgImage { Layout.preferredWidth: 52; Layout.preferredHeight: 52; source: potion.picture }

        ColumnLayout {
            spacing: 0

            Paragraph { text: potion.name; strong: true; color: Theme.skin.text }
            Paragraph { text: potion.explanation; size: Theme.smallText + 1 }
        }

        Button {
            id: drink

            visible: dialog.fighting
            text: qsTr("Drink", "a potion")
            primary: true
            Accessible.description: Theme.sentences([potion.name, potion.explanation])
            onActivated: {
                dialog.close();
                Qt.callLater(dialog.game.drink, potion.index);
            }
        }
    }

    Repeater { id: potions; model: dialog.game.scene.potions; Potion {} }

    Paragraph {
        text: Theme.sentences([
            Tips.glossary.potion,
            Theme.fill(qsTr("You carry %1 of %2."), [potions.count, dialog.game.scene.potionSlots].map(Theme.figure))
        ])
        size: Theme.smallText + 1
    }
}
