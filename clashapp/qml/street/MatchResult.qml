import QtQuick
import QtQuick.Layouts
import Kit
import "../career" as Career

// The result of a single match.
ResultPanel {
    id: result

    property string advice: qsTr("Press rematch or go back to fighter select.")
    property bool waiting
    // The advice asks for an answer.
    property bool urgent
    property alias rematchText: again.text
    // The function that the rematch button calls.
    property var rematch: () => game.rematch()

    firstFocus: again

    RowLayout {
        Paragraph { text: result.advice; strong: result.urgent; color: result.urgent ? Theme.gold : Theme.skin.muted }
        Career.SummaryButton { Layout.fillWidth: false }
    }
    RowLayout {
        Button {
            id: again

            Layout.fillWidth: true
            text: qsTr("Rematch")
            primary: true
            dimmed: result.waiting
            onActivated: result.rematch()
        }
        Button {
            Layout.fillWidth: true
            text: qsTr("Character Select")
            dimmed: false
            onActivated: result.game.select()
        }
    }
}
