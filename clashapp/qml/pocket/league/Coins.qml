import QtQuick
import Kit

Pill {
    required property int amount

    picture: Qt.resolvedUrl("art/gifts/coins.svg")
    text: Theme.figure(amount)
    description: qsTr("%Ln coins", "", amount)
    tint: Theme.gold
    compact: true
    implicitHeight: 22
}
