import QtQuick

IconButton {
    text: "Back to the arcade"
    drawing: "back"
    onActivated: Shell.exitRequested()
}
