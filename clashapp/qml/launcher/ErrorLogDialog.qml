import QtQuick
import Clash.Shell
import Kit

Dialog {
    id: dialog

    required property ErrorLog log

    title: qsTr("Error log")
    preferredWidth: 720
    onAboutToShow: log.refresh()

    Paragraph {
        //: %1 is a file's path.
        text: dialog.log.text ? qsTr("The latest lines of %1").arg(dialog.log.file) : qsTr("No error has been logged.")
    }
    Paragraph {
        objectName: "errorLog"
        visible: text !== ""
        text: dialog.log.text
        size: Theme.smallText
        color: Theme.skin.text
        horizontalAlignment: Text.AlignLeft
    }

    actions: WideButton {
        visible: dialog.log.text !== ""
        text: qsTr("Copy the whole log")
        primary: true
        onActivated: {
            dialog.log.copy();
            Feedback.toastRequested(qsTr("Log copied."));
        }
    }
}
