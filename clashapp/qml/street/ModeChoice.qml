import QtQuick
import QtQuick.Layouts
import Clash.Fight
import Kit

// Leads from one of Street Clash's modes to another.
Choice {
    id: modes

    required property FightController game

    Layout.fillWidth: true
    title: qsTr("Mode")
    compact: parent.width < 480
    columns: words.width + 11 * options.length < parent.width ? options.length : 3
    options: [
        ["street", qsTr("Classic", "the plain rules")],
        ["tournament", qsTr("Tournament")],
        ["bracket", qsTr("Bracket", "a knock-out contest of eight")],
        ["arcade", qsTr("Arcade", "a mode of six fights")],
        ["training", qsTr("Training")],
        ["netplay", qsTr("Online")]
    ]
    onChosen: mode => {
        if (mode !== value) {
            game.lobby.handOver();
            Navigation.openRequested(mode);
        }
    }

    TextMetrics {
        id: words

        text: modes.options.map(option => option[1]).join("")
        font.family: Theme.font
        font.pixelSize: Theme.smallText + 1
        font.weight: Font.Bold
    }
}
