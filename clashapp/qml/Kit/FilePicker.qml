import QtQuick

// The system's file dialog. Its module is loaded only when a file is wanted.
Loader {
    id: picker

    required property string title
    required property string filter
    // The suggested file name. When it is set, the dialog saves a file instead of opening one.
    property string saveAs

    signal chosen(file: url)

    function open(): void {
        // A gamepad could neither answer that dialog nor close it.
        if (InputState.padInUse)
            return Feedback.toastRequested(qsTr("Use a mouse, a keyboard or a touch screen to choose a file."));
        source = "";
        setSource(Qt.resolvedUrl("FileChooser.qml"), {picker: picker});
    }
}
