import QtQuick

IconButton {
    text: qsTr("Back to the arcade")
    drawing: "back"
    onActivated: Navigation.exitRequested()
}
