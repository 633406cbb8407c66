pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Kit

// Small pictures of subjects, each with its name and rules in a tip.
Flow {
    id: row

    // Each has a `subject` and a `label`.
    required property var entries
    property real size: 44
    // Without it, the label is only in the tip.
    property bool showsLabels: true
    property bool showsNames

    Layout.fillWidth: true
    spacing: 4

    Repeater {
        model: row.entries

        Rectangle {
            id: tile

            required property var modelData

            objectName: "subjectTile"
            width: row.showsNames ? words.x + words.width + 8 : row.size
            height: row.size
            radius: 10
            color: Theme.well
            border.color: Theme.skin.edge
            Accessible.role: Accessible.StaticText
            Accessible.name: [modelData.subject.name, modelData.label].filter(Boolean).join(", ")

            SubjectArt { x: 2; y: 2; width: tile.height - 4; height: width; subject: tile.modelData.subject }
            Tip { text: [tile.Accessible.name, tile.modelData.subject.text].filter(Boolean).join("\n") }

            InnerLabel {
                id: words

                anchors.verticalCenter: parent.verticalCenter
                x: tile.height + 4
                visible: row.showsNames
                text: [tile.modelData.subject.name, tile.modelData.label].filter(Boolean).join(" ")
                size: Theme.smallText + 1
                font.weight: Font.Bold
            }

            Tag {
                anchors.right: parent.right
                anchors.bottom: parent.bottom
                height: 16
                radius: 6
                padding: 3
                visible: text !== ""
                text: row.showsLabels && !row.showsNames ? tile.modelData.label : ""
                color: Theme.ink
                label.Accessible.ignored: true
            }
        }
    }
}
