pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Kit

// The player's run and the ghost's, side by side.
RowLayout {
    id: row

    required property var sides

    Layout.fillHeight: false
    visible: sides.length > 0
    uniformCellSizes: true
    spacing: Theme.gap

    Repeater {
        model: row.sides

        Block {
            id: side

            required property var modelData

            objectName: "raceSide"
            Layout.fillHeight: true
            spacing: 2
            border.width: modelData.leads ? 2 : 0
            border.color: Theme.gold

            Paragraph { text: (side.modelData.leads ? "👑 " : "") + side.modelData.name; strong: true; color: Theme.skin.text }
            Heading { text: Theme.figure(side.modelData.score); size: 24; color: side.modelData.leads ? Theme.gold : Theme.skin.text }
            Paragraph { text: side.modelData.headline; size: Theme.smallText }
            SubjectRow { Layout.topMargin: 4; entries: side.modelData.kit; size: 38 }
            Item { Layout.fillHeight: true }
        }
    }
}
