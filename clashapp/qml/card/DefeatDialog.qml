import QtQuick
import QtQuick.Layouts
import Clash.Card
import Kit

Dialog {
    id: dialog

    required property CardController game
    // Kept while the dialog fades, when the next run has already begun.
    property string ending

    title: "Run over"
    preferredWidth: 420
    firstFocus: again
    onAboutToShow: ending = `${game.run.enemyName} beat you in round ${Theme.figure(game.run.battle)}.`

    Label {
        Layout.fillWidth: true
        text: dialog.ending
        size: Theme.largeText
        strong: true
        wrapMode: Text.Wrap
    }
    Paragraph {
        text: "You keep all your gold, cards, gear and XP. Spend them, and start again at round 1."
    }

    actions: [
        Button {
            Layout.fillWidth: true
            text: "Shop"
            emoji: "🛒"
            onActivated: {
                dialog.close();
                dialog.game.menu.open("shop");
            }
        },
        Button {
            id: again

            Layout.fillWidth: true
            text: "New Run"
            primary: true
            onActivated: dialog.game.run.restart()
        }
    ]
}
