import QtQuick
import Clash.Fight
import Kit

Choice {
    required property Lobby lobby

    title: qsTr("CPU level")
    options: lobby.levels
    value: lobby.level
    onChosen: level => lobby.setLevel(level)
}
