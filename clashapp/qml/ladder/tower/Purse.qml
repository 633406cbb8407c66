import QtQuick
import Kit

Pill {
    required property real gold

    objectName: "purse"
    emoji: "💰"
    text: Theme.figure(gold)
    description: qsTr("%1 gold").arg(text)
    term: "gold"
    explainsOnTap: true
    size: Theme.bodyText
    padding: 6
    tint: Theme.gold
    onGoldChanged: bump()
}
