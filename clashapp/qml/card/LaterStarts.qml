pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Kit

// A button for each of the latest rounds in which a run may start.
ColumnLayout {
    id: later

    // What the controller's `laterStarts` gives.
    property var starts: []

    signal chosen(round: int)

    visible: starts.length > 0
    spacing: 4

    Paragraph { text: qsTr("You can skip rounds that you have outgrown, but you miss their gold."); size: Theme.smallText + 1 }
    Repeater {
        model: later.starts

        WideButton {
            required property var modelData

            text: modelData.boons
                ? qsTr("Start at round %1 · Boons: %2").arg(Theme.figure(modelData.round)).arg(Theme.figure(modelData.boons))
                : qsTr("Start at round %1").arg(Theme.figure(modelData.round))
            size: Theme.bodyText
            horizontalPadding: 8
            onActivated: later.chosen(modelData.round)
        }
    }
}
