import QtQuick

Rectangle {
    id: pill

    property alias emoji: icon.emoji
    property alias picture: icon.picture
    property alias explainsOnTap: tip.showsOnTap
    property alias text: label.text
    property string description: text
    // The tooltip is the glossary's entry for `term`, unless `explanation` is set.
    property string term
    property string explanation: Tips.glossary[term] ?? ""
    property color tint: Theme.skin.muted
    property bool compact
    property int size: compact ? Theme.smallText : Theme.smallText + 1
    readonly property int fontSize: label.font.pixelSize
    property real padding: compact ? 6 : 9
    property real maximumWidth: Infinity

    function bump(): void {
        bumping.restart();
    }

    implicitWidth: row.width + 2 * padding
    implicitHeight: fontSize + 14
    radius: height / 2
    color: Qt.tint(Theme.well, Qt.alpha(tint, 0.16))
    border.color: Qt.alpha(tint, 0.5)
    Accessible.role: Accessible.StaticText
    Accessible.name: description
    Accessible.description: explanation

    Tip { id: tip; text: pill.explanation }

    Row {
        id: row

        anchors.centerIn: parent
        spacing: 4

        Icon {
            id: icon

            anchors.verticalCenter: parent.verticalCenter
            visible: emoji !== "" || picture.toString() !== ""
            size: pill.size
        }
        InnerLabel {
            id: label

            anchors.verticalCenter: parent.verticalCenter
            width: Math.min(implicitWidth, pill.maximumWidth - 2 * pill.padding - x)
            elide: Text.ElideRight
            visible: text !== ""
            size: pill.size
            font.weight: Font.Bold
        }
    }

    Bump on scale { id: bumping; from: 1.3 }
}
