import QtQuick
import QtQuick.Layouts
import Clash.Netplay
import Kit
import ".."

// A host's link, as a QR code and to copy.
GridLayout {
    id: card

    required property Room line
    required property bool inRow
    required property real codeRoom

    columns: inRow ? 2 : 1
    columnSpacing: 16

    QrCode {
        objectName: "code"
        Layout.alignment: Qt.AlignCenter
        room: card.codeRoom
        modules: card.line.modules
        source: card.line.picture
        Accessible.name: qsTr("The QR code of your invitation")
    }
    ColumnLayout {
        Paragraph {
            text: (
                card.line.isRelayed
                    ? qsTr("Share this code or its link. It leads through the relay at %1.")
                    : qsTr("Share this code or its link with someone on your network. It leads to %1.")
            ).arg(card.line.address)
            color: StreetSkin.text
        }
        Paragraph {
            objectName: "link"
            visible: card.inRow
            text: card.line.link
            size: Theme.smallText
            wrapMode: Text.WrapAnywhere
        }
        Choice {
            Layout.fillWidth: true
            visible: options.length > 1
            title: qsTr("This device’s address")
            options: card.line.choices.map(address => [address, address.split(":")[0]])
            columns: card.inRow ? 3 : 2
            value: card.line.address
            onChosen: address => card.line.chooseAddress(address)
        }
        Button { Layout.fillWidth: !card.inRow; text: qsTr("Copy link"); emoji: "🔗"; onActivated: card.line.copy() }
    }
}
