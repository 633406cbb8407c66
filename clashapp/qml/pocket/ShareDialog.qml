import QtQuick
import QtQuick.Layouts
import Clash.Shell
import Kit

Dialog {
    id: dialog

    required property Outbox outbox

    // A small window leaves out the Close button's row, to make room for the code.
    readonly property bool cramped: low && narrow
    readonly property bool sideBySide: low && bodyWidth >= 400
    // What the title and the buttons leave for the code.
    readonly property real roomForCode: availableHeight / Viewport.zoom - (low ? 160 : 240)

    signal saveRequested

    title: qsTr("Challenge QR", "the QR code of your challenge")
    preferredWidth: low ? 700 : 480
    firstFocus: copy

    GridLayout {
        columns: dialog.sideBySide ? 2 : 1
        columnSpacing: 12
        rowSpacing: 10

        QrCode {
            Layout.alignment: Qt.AlignHCenter | Qt.AlignTop
            Layout.rowSpan: dialog.sideBySide ? 2 : 1
            room: Math.min(dialog.bodyWidth, dialog.roomForCode, 290)
            modules: dialog.outbox.modules
            source: dialog.outbox.picture
            Accessible.name: qsTr("The QR code of your challenge")
        }
        Paragraph {
            text: qsTr("This is not live online PvP. Whoever scans this code or opens the link "
                + "fights an AI-controlled copy of your squad on their own device.")
            size: Theme.smallText + 1
        }
        Paragraph {
            objectName: "link"
            text: dialog.outbox.link
            size: Theme.smallText
            color: Theme.skin.primary
            wrapMode: Text.WrapAnywhere
        }
    }

    actions: [
        WideButton {
            id: copy

            text: qsTr("Copy link")
            primary: true
            onActivated: dialog.outbox.copy()
        },
        WideButton { text: qsTr("Save image"); onActivated: dialog.saveRequested() },
        WideButton {
            Layout.columnSpan: dialog.narrow ? 2 : 1
            visible: !dialog.cramped
            text: qsTr("Close", "verb")
            onActivated: dialog.close()
        }
    ]
}
