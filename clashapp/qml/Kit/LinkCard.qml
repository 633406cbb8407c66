import QtQuick
import QtQuick.Layouts
import Clash.Shell

// A link as a QR code and a button that copies it. What is put inside stands above the button.
GridLayout {
    id: card

    required property Outbox outbox
    required property bool inRow
    required property real codeRoom
    property alias copyText: copy.text
    readonly property alias copyButton: copy
    default property alias content: column.data
    property alias buttons: buttons.data

    columns: inRow ? 2 : 1
    columnSpacing: 16

    QrCode {
        objectName: "code"
        Layout.alignment: Qt.AlignCenter
        room: card.codeRoom
        modules: card.outbox.modules
        source: card.outbox.picture
        Accessible.name: qsTr("The QR code of the link")
    }
    ColumnLayout {
        ColumnLayout { id: column; Layout.fillWidth: true }
        GridLayout {
            id: buttons

            columns: card.inRow ? 2 : 1

            WideButton { id: copy; text: qsTr("Copy link"); emoji: "🔗"; onActivated: card.outbox.copy() }
        }
    }
}
