pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Kit

// Lines of a label and its figure.
Repeater {
    RowLayout {
        id: line

        required property var modelData

        Paragraph { text: line.modelData[0]; size: Theme.smallText + 1 }
        Label { text: line.modelData[1]; strong: true; font.features: ({tnum: 1}) }
    }
}
