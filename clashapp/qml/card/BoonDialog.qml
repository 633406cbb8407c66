pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Clash.Card
import Kit

// The three boons on offer, and those that the run has.
Dialog {
    id: dialog

    required property CardController game
    readonly property int due: game.hud.boonsDue
    property bool offering

    title: offering ? qsTr("Choose a boon") : qsTr("Boons")
    preferredWidth: 640
    onAboutToShow: {
        offering = due > 0;
        firstFocus = offering ? offers.itemAt(0) : null;
    }
    onDueChanged: {
        if (due === 0)
            close();
    }

    Paragraph {
        visible: dialog.offering
        text: dialog.due > 1
            ? qsTr("It lasts for this run. Choices left: %1").arg(Theme.figure(dialog.due))
            : qsTr("It lasts for this run.")
    }
    Row {
        id: row

        Layout.alignment: Qt.AlignHCenter
        visible: dialog.offering
        spacing: dialog.narrow ? 6 : 16

        Repeater {
            id: offers

            model: dialog.game.hud.offer

            Card {
                id: card

                required property int index
                required property string boonId
                required property string element
                required property string name
                required property string emoji
                required property string description

                objectName: "offer"
                width: Math.min(180, (dialog.bodyWidth - 2 * row.spacing) / 3)
                height: dialog.low ? 190 : 230
                scale: lit ? 1.04 : 1
                explanation: ""
                face.name: name
                face.emoji: emoji
                face.description: description
                face.tint: CardSkin.elements[element]
                onActivated: dialog.game.menu.perform("take_boon", boonId)
                onBoonIdChanged: dealing.restart()

                Hotkey { action: `card${card.index + 1}`; onActivated: card.activate() }
                NumberAnimation on opacity { id: dealing; from: 0; to: 1; duration: Theme.smooth }
            }
        }
    }
    Repeater {
        model: dialog.game.hud.boons

        RowLayout {
            id: line

            required property var model

            spacing: 10

            Emoji { text: line.model.emoji; size: 24 }
            ColumnLayout {
                spacing: 0

                Heading { text: line.model.name + (line.model.count > 1 ? ` ×${Theme.figure(line.model.count)}` : "") }
                Paragraph { text: line.model.description; size: Theme.smallText + 1 }
            }
        }
    }
}
