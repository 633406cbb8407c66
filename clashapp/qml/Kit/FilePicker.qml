import QtQuick

// The system's file dialog. Its module is loaded only when a file is wanted.
Loader {
    id: picker

    required property string title
    required property string filter
    // The name to suggest, which makes this a dialog for saving.
    property string saveAs

    signal chosen(file: url)

    function open(): void {
        source = "";
        setSource(Qt.resolvedUrl("FileChooser.qml"), {picker: picker});
    }
}
