pragma ComponentBehavior: Bound

import QtQuick
import Kit

// The five newest messages, newest first. It is only as tall as they are, and leaves out
// those that it has no room for.
Panel {
    id: log

    property list<string> lines
    required property bool compact
    property real room: Infinity
    readonly property bool titled: room >= 60
    readonly property int fitting: {
        let used = 2 * column.y + 3 + (titled ? heading.implicitHeight : 0), count = 0;
        while (count < messages.count && (used += column.spacing + messages.itemAt(count).implicitHeight) <= room)
            count++;
        return count;
    }

    objectName: "log"
    visible: fitting > 0
    implicitHeight: column.height + 2 * column.y + 3
    Accessible.role: Accessible.Grouping
    Accessible.name: qsTr("Battle Log")

    Column {
        id: column

        x: log.compact ? 10 : Theme.padding
        y: log.compact ? 5 : 11
        width: log.width - 2 * x
        spacing: log.compact ? 0 : 6

        Heading {
            id: heading

            visible: log.titled
            text: qsTr("Battle Log")
            size: log.compact ? Theme.smallText : Theme.bodyText
            color: Theme.gold
        }
        Repeater {
            id: messages

            model: 5

            Label {
                required property int index

                width: column.width
                visible: text !== "" && index < log.fitting
                text: log.lines[index] ?? ""
                size: log.compact ? Theme.smallText : Theme.bodyText
                font.weight: index ? Font.Medium : Font.Bold
                color: index ? Theme.skin.muted : Theme.skin.text
                wrapMode: Text.Wrap
                horizontalAlignment: Text.AlignLeft
            }
        }
    }
}
