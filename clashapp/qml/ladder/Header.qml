import QtQuick
import QtQuick.Layouts
import Clash.Ladder
import Kit

GridLayout {
    id: header

    required property LadderController game
    required property bool narrow
    required property bool low

    columnSpacing: narrow ? Theme.gap : Theme.padding
    rowSpacing: narrow ? 2 : 0

    ExitButton {
        Layout.rowSpan: header.narrow ? 1 : 2
    }
    Heading {
        Layout.fillWidth: true
        text: "Arcane Ladder"
        size: header.narrow || header.low ? 22 : Theme.titleText
    }
    Label {
        Layout.row: 1
        Layout.column: header.narrow ? 0 : 1
        Layout.columnSpan: header.narrow ? 3 : 1
        Layout.fillWidth: true
        text: (header.game.day ? `Daily ${header.game.day} · ` : header.game.level ? `Ladder ${header.game.level} · ` : "") + `Battle ${header.game.run.battle}: ${header.game.run.enemyName} blocks your climb`
        size: header.narrow || header.low ? Theme.smallText + 1 : Theme.bodyText
        horizontalAlignment: header.narrow ? Text.AlignHCenter : Text.AlignLeft
        wrapMode: Text.Wrap
        style: Text.Outline
        styleColor: Theme.skin.backdrop
    }
    Button {
        Layout.row: 0
        Layout.column: 2
        Layout.rowSpan: header.narrow ? 1 : 2
        text: "New Run"
        primary: true
        horizontalPadding: header.narrow ? 16 : 28
        onActivated: header.game.run.restart()
    }
}
