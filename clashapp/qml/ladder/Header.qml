import QtQuick
import QtQuick.Layouts
import Clash.Ladder
import Kit

GridLayout {
    id: header

    required property LadderController game
    required property bool narrow
    required property bool low
    readonly property real buttonsX: buttons.x

    signal newRunRequested

    columnSpacing: narrow ? Theme.gap : Theme.padding
    rowSpacing: narrow ? 2 : 0

    GameButtons {
        Layout.rowSpan: header.narrow ? 1 : 2
        spacing: header.narrow ? 2 : 6
    }
    Heading {
        Layout.fillWidth: true
        text: "Arcane Ladder"
        size: header.narrow || header.low ? 22 : Theme.titleText
        Layout.maximumHeight: Theme.touchSize
        verticalAlignment: Text.AlignVCenter
        wrapMode: Text.WordWrap
        fontSizeMode: Text.Fit
        minimumPixelSize: Theme.smallText
    }
    Label {
        Layout.row: 1
        Layout.column: header.narrow ? 0 : 1
        Layout.columnSpan: header.narrow ? 3 : 1
        Layout.fillWidth: true
        text: {
            const game = header.game, battle = Theme.figure(game.run.battle), enemy = game.run.enemyName;
            if (game.periodBoard.played) {
                //: %1 is the Daily Ladder's date, and %3 an enemy.
                return Theme.fill(qsTr("Daily %1 · Battle %2: %3 blocks your climb"),
                    [game.periodBoard.nameOf(game.periodBoard.played), battle, enemy]);
            }
            if (game.level) {
                const ladder = Theme.figure(game.level);
                //: %3 is an enemy.
                return Theme.fill(qsTr("Ladder %1 · Battle %2: %3 blocks your climb"), [ladder, battle, enemy]);
            }
            //: %2 is an enemy.
            return Theme.fill(qsTr("Battle %1: %2 blocks your climb"), [battle, enemy]);
        }
        size: header.narrow || header.low ? Theme.smallText + 1 : Theme.bodyText
        horizontalAlignment: header.narrow ? Text.AlignHCenter : Text.AlignLeft
        wrapMode: Text.Wrap
        style: Text.Outline
        styleColor: Theme.skin.backdrop
    }
    Row {
        id: buttons

        Layout.row: 0
        Layout.column: 2
        Layout.rowSpan: header.narrow ? 1 : 2
        spacing: Theme.gap

        TowerButton { visible: (!header.narrow || header.low) && !Backend.watching }
        Button {
            text: qsTr("New Run")
            primary: true
            horizontalPadding: header.narrow ? 12 : 28
            onActivated: header.newRunRequested()
        }
    }
}
