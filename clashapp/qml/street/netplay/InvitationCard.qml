import QtQuick
import QtQuick.Layouts
import Clash.Netplay
import Kit
import ".."

// A host's link, as a QR code and to copy.
GridLayout {
    id: card

    required property Room connection
    required property bool inRow
    required property real codeRoom

    columns: inRow ? 2 : 1
    columnSpacing: 16

    QrCode {
        objectName: "code"
        Layout.alignment: Qt.AlignCenter
        room: card.codeRoom
        modules: card.connection.modules
        source: card.connection.picture
        Accessible.name: qsTr("The QR code of your invitation")
    }
    ColumnLayout {
        Paragraph {
            text: (
                card.connection.isRelayed
                    ? qsTr("Share this code or its link. It leads through the relay at %1.")
                    : qsTr("Share this code or its link with someone on your network. It leads to %1.")
            ).arg(card.connection.address)
            color: StreetSkin.text
        }
        Paragraph {
            objectName: "link"
            visible: card.inRow
            text: card.connection.link
            size: Theme.smallText
            wrapMode: Text.WrapAnywhere
        }
        Choice {
            Layout.fillWidth: true
            visible: options.length > 1
            title: qsTr("This device’s address")
            options: card.connection.choices.map(address => [address, address.split(":")[0]])
            columns: card.inRow ? 3 : 2
            value: card.connection.address
            onChosen: address => card.connection.chooseAddress(address)
        }
        Button { Layout.fillWidth: !card.inRow; text: qsTr("Copy link"); emoji: "🔗"; onActivated: card.connection.copy() }
    }
}
