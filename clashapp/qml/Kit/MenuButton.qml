import QtQuick

IconButton {
    id: button

    visible: !Backend.watching
    text: qsTr("Menu")
    drawing: "menu"
    onActivated: Navigation.menuRequested()

    Hotkey { action: "menu"; onActivated: button.activate() }
}
