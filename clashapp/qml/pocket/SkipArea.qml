import QtQuick
import Kit

// Lies over a battle while a round is played out. A tap on it skips to the round's end.
Pressable {
    id: area

    text: qsTr("Skip", "an animation")
    sound: ""
    takesEveryTap: true
    focusPolicy: Qt.NoFocus

    Hotkey { action: "skip"; onActivated: area.activated() }
}
