import QtQuick

IconButton {
    text: qsTr("Music")
    drawing: Backend.preferences.music ? "music" : "music-off"
    Accessible.checkable: true
    Accessible.checked: Backend.preferences.music
    onActivated: Backend.preferences.change("music", !Backend.preferences.music)
}
