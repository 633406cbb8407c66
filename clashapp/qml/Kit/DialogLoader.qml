import QtQuick

// Like LazyDialog, for a dialog with a file of its own, which is not even compiled until it is needed.
Loader {
    id: loader

    required property url file
    // Gives the dialog's required properties. Reading a part of the shell imports it, and so
    // registers the types that the file names.
    required property var inputs
    property Component compiled
    // It was opened before it could load, as happens while its screen is being built.
    property bool isWanted
    readonly property bool isCompiled: compiled?.status === Component.Ready

    // Compiles it on Qt's loader thread and then builds it, so that it opens at once later.
    function prepare(): void {
        compiled = Qt.createComponent(Qt.resolvedUrl(file, loader), Component.Asynchronous, loader);
    }
    function build(): void {
        if (status === Loader.Null)
            setSource(Qt.resolvedUrl(file, loader), inputs());
    }
    function open(): void {
        build();
        isWanted = !item;
        (item as Dialog)?.open();
    }
    function show(shown: bool): void {
        if (shown)
            open();
        else
            close();
    }
    function close(): void {
        isWanted = false;
        (item as Dialog)?.close();
    }

    visible: false
    onIsCompiledChanged: build()
    onLoaded: {
        if (isWanted)
            open();
    }
}
