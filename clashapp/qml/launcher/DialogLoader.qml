import QtQuick
import Clash.Shell
import Kit

// Compiles and builds a dialog that takes the shell, when it is first opened.
Loader {
    required property Shell shell
    required property url file

    function open(): void {
        if (!item)
            setSource(file, {shell});
        (item as Dialog).open();
    }
}
