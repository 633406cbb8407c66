pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Clash.Card
import Kit
import Scene

// The hero beside the hoard of a beaten boss, and the spoils.
Dialog {
    id: dialog

    required property CardController game
    // What the HUD's `bossBeaten` gave.
    required property var spoils

    signal offerRequested

    title: spoils.title
    preferredWidth: 560
    showsResult: true
    firstFocus: game.hud.boonsDue > 0 ? choose : onward
    announcement: Theme.sentences([title, ...spoils.earned.map(each => `${each[2]} ${each[1]}.`), ...spoils.news])
    onOpened: sparks.play(Qt.point(picture.width / 2, picture.height / 2), Theme.gold)

    Item {
        id: picture

        Layout.fillWidth: true
        implicitHeight: dialog.low ? 110 : dialog.narrow ? 170 : 230

        Rays { x: picture.width / 2; y: picture.height / 2; tint: Theme.gold; reach: picture.height * 0.62 }
        Glow { anchors.centerIn: parent; width: picture.height * 1.5; height: picture.height; color: Theme.gold; opacity: 0.6 }
        Portrait {
            x: picture.width / 2 - width * 0.86
            width: height
            height: picture.height
            focusHeight: 1.6
            span: 3.7

            Mage { mageId: "hero"; gear: dialog.game.gear; side: 1; time: 0; swing: -0.5; eulerRotation.y: -20 }
        }
        SvgImage { x: picture.width / 2 - width * 0.14; y: picture.height - height; width: picture.height * 0.86; source: "art/hoard.svg" }
        Burst { id: sparks; reach: picture.height }
    }
    Earnings { earned: dialog.spoils.earned; narrow: dialog.narrow }
    Repeater {
        model: dialog.spoils.news

        Caption {
            required property string modelData

            text: modelData
            color: Theme.skin.text
        }
    }

    actions: [
        WideButton {
            text: qsTr("Shop", "noun")
            emoji: "🛒"
            onActivated: dialog.game.menu.open("shop")
        },
        WideButton {
            id: onward

            text: qsTr("Fight on")
            primary: dialog.firstFocus === onward
            onActivated: dialog.close()
        },
        WideButton {
            id: choose

            Layout.columnSpan: dialog.narrow ? 2 : 1
            visible: dialog.game.hud.boonsDue > 0
            text: qsTr("Choose a boon")
            primary: true
            onActivated: dialog.offerRequested()
        }
    ]
}
