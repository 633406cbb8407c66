import QtQuick
import Clash.Models
import Kit

// What just happened, and the score.
Panel {
    id: line

    required property Run run
    required property real maximumWidth
    required property bool compact
    readonly property real padding: compact ? 10 : Theme.padding

    width: row.width + 2 * padding
    height: row.height + (compact ? 8 : 14)
    radius: Math.min(height / 2, Theme.radius)
    Component.onCompleted: Tips.messageLine = line

    Row {
        id: row

        anchors.centerIn: parent
        spacing: line.compact ? 8 : 12

        Label {
            readonly property real room: line.maximumWidth - score.width - row.spacing - 2 * line.padding

            objectName: "message"
            anchors.verticalCenter: parent.verticalCenter
            // A message that must wrap is split near its middle, so that no word is alone on the second
            // line.
            width: implicitWidth <= room ? implicitWidth : Math.min(room, implicitWidth / 2 + 40)
            text: line.run.message
            size: line.compact ? Theme.smallText : Theme.bodyText
            wrapMode: Text.Wrap
        }
        Counter {
            id: score

            anchors.verticalCenter: parent.verticalCenter
            value: line.run.score
            format: qsTr("Score %1")
            size: line.compact ? Theme.smallText + 1 : Theme.bodyText
            color: Theme.gold

            Tip { term: "score" }
        }
    }
}
