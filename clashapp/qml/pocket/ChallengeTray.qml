import QtQuick
import QtQuick.Layouts
import Clash.Pocket
import Kit

// Shows the received challenge, or why it could not be read, and the buttons for importing one.
GridLayout {
    id: tray

    required property Inbox inbox
    required property bool inRow
    required property bool showsHint

    signal pictureRequested

    columns: inRow ? 2 : 1
    rowSpacing: 4

    component Source: WideButton {
        size: Theme.smallText + 1
        horizontalPadding: 10
    }

    Paragraph {
        objectName: "challenge"
        visible: tray.showsHint || tray.inbox.problem !== "" || tray.inbox.trainer !== ""
        //: %1 is a trainer's name, and %2 a list of creatures.
        text: tray.inbox.problem || (tray.inbox.trainer
            ? Theme.fill(qsTr("Challenge from %1: %2."), [tray.inbox.trainer, tray.inbox.squad])
            : qsTr("Got a challenge? Paste or drop its link or its QR picture."))
        color: tray.inbox.problem ? Theme.errorText : tray.inbox.trainer ? Theme.gold : Theme.skin.muted
        strong: tray.inbox.trainer !== ""
        size: Theme.smallText + 1
        horizontalAlignment: Text.AlignLeft
        Accessible.role: Accessible.AlertMessage
    }
    RowLayout {
        Layout.fillWidth: !tray.inRow

        Source {
            text: qsTr("Paste link")
            onActivated: tray.inbox.paste()
        }
        Source {
            text: qsTr("Open picture")
            visible: Qt.platform.os !== "android"
            onActivated: tray.pictureRequested()
        }
        Source {
            text: qsTr("Camera")
            visible: tray.inbox.scanner.hasCamera
            onActivated: tray.inbox.scanner.start()
        }
    }
}
