pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Clash.Ladder
import Kit

Dialog {
    id: dialog

    required property LadderController game
    // Copied when the dialog opens, because the next enemy arrives while it is still fading out.
    property string victory

    objectName: "upgradeDialog"
    title: qsTr("Choose an upgrade")
    announcement: Theme.sentences([victory, qsTr("Choose an upgrade.")])
    showsResult: true
    preferredWidth: 620
    onAboutToShow: {
        //: %1 is an enemy's name.
        victory = qsTr("You defeated %1 and won %Ln points. Take one reward up the ladder.", "", game.victoryPoints)
            .arg(game.run.enemyName);
        firstFocus = offers.itemAt(0);
    }

    Paragraph {
        text: dialog.victory
    }

    RowLayout {
        Layout.topMargin: 6
        spacing: dialog.narrow ? Theme.gap : 20
        uniformCellSizes: true

        Repeater {
            id: offers

            model: dialog.game.offers

            RowCard {
                objectName: "offer"
                Layout.fillWidth: true
                Layout.preferredWidth: 1
                Layout.preferredHeight: dialog.compact ? 180 : 230
                scale: lit ? 1.04 : 1
                face.tint: LadderSkin.cards[kind]
                onActivated: dialog.game.chooseUpgrade(index)

                QuickChange on scale {}
            }
        }
    }
}
