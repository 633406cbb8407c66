import QtQuick
import QtQuick.Layouts
import Kit

// One side's HP as a figure and a bar, and its block.
ColumnLayout {
    id: vitals

    required property string owner
    required property real hp
    required property real maxHp
    required property real block
    required property string blockTerm
    required property int size
    property alias title: heading.text
    // A narrow plate with a name has no room for the HP number, which is then drawn on the bar.
    readonly property bool cramped: title !== "" && width < 300
    readonly property alias bar: bar

    spacing: 1
    onBlockChanged: shield.bump()

    RowLayout {
        Layout.preferredHeight: shield.implicitHeight
        spacing: 5

        Heading {
            id: heading

            Layout.fillWidth: true
            visible: text !== ""
            size: vitals.size
            fontSizeMode: Text.HorizontalFit
            minimumPixelSize: Theme.smallText
        }
        InnerLabel {
            id: figure

            Layout.fillWidth: !heading.visible
            visible: !vitals.cramped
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
            term: vitals.blockTerm
            size: vitals.size
            padding: 4
            tint: Theme.block
            border.color: tint
        }
    }
    HealthBar {
        id: bar

        Layout.fillWidth: true
        implicitHeight: vitals.cramped ? 17 : vitals.size
        owner: vitals.owner
        value: vitals.hp
        maximum: vitals.maxHp

        InnerLabel {
            anchors.centerIn: parent
            visible: vitals.cramped
            text: figure.text
            size: Theme.smallText
            strong: true
            style: Text.Outline
            styleColor: Theme.ink
        }
    }
}
