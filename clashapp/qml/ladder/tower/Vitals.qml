import QtQuick
import QtQuick.Layouts
import Kit

// The player's HP as a figure and a bar, and its block.
ColumnLayout {
    id: vitals

    required property string owner
    required property real hp
    required property real maxHp
    required property real block
    required property int size
    readonly property alias bar: bar

    spacing: 1
    onBlockChanged: shield.bump()

    RowLayout {
        Layout.preferredHeight: shield.implicitHeight
        spacing: 5

        InnerLabel {
            Layout.fillWidth: true
            text: `${Theme.figure(vitals.hp)}/${Theme.figure(vitals.maxHp)}`
            size: vitals.size
            strong: true
        }
        Pill {
            id: shield

            visible: vitals.block > 0
            implicitHeight: size + 8
            emoji: "🛡️"
            text: Theme.figure(vitals.block)
            description: qsTr("Block %1", "points that absorb damage").arg(text)
            term: "block"
            explainsOnTap: true
            size: vitals.size
            padding: 4
            tint: Theme.block
            border.color: tint
        }
    }
    HealthBar {
        id: bar

        Layout.fillWidth: true
        implicitHeight: vitals.size
        owner: vitals.owner
        value: vitals.hp
        maximum: vitals.maxHp
    }
}
