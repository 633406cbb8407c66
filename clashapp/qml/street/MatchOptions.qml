import QtQuick
import QtQuick.Layouts
import Clash.Fight
import Kit

GridLayout {
    id: panel

    required property Lobby lobby
    readonly property bool inRow: parent.width >= 580

    columns: inRow ? 3 : 2
    columnSpacing: 6
    rowSpacing: 5

    Choice {
        Layout.fillWidth: true
        title: qsTr("Opponent")
        options: [[false, qsTr("CPU", "the computer player")], [true, qsTr("2 players")]]
        value: panel.lobby.versus
        onChosen: versus => panel.lobby.setVersus(versus)
    }
    Choice {
        Layout.fillWidth: true
        title: qsTr("Match length")
        options: [[1, qsTr("1 round")], [3, qsTr("Best of 3", "rounds")]]
        value: panel.lobby.rounds
        onChosen: rounds => panel.lobby.setRounds(rounds)
    }
    LevelChoice { Layout.columnSpan: panel.inRow ? 1 : 2; enabled: !panel.lobby.versus; lobby: panel.lobby }
}
