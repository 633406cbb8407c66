import QtQuick
import Kit

// The end of a Ladder or Tower run. Each lays out its own summary, and may add buttons.
Dialog {
    id: dialog

    required property bool won
    required property real score
    required property string victoryTitle
    // A sentence on how the run ended.
    required property string story
    readonly property string scoreText: qsTr("Final score: %1").arg(Theme.figure(score))

    signal againRequested

    objectName: "endDialog"
    title: won ? victoryTitle : qsTr("Run ended")
    showsResult: true
    firstFocus: again
    announcement: Theme.sentences([title, story, qsTr("Final score: %1.").arg(Theme.figure(score))])

    actions: WideButton {
        id: again
        text: dialog.won ? qsTr("Play again") : qsTr("Try again")
        primary: true
        onActivated: dialog.againRequested()
    }
}
