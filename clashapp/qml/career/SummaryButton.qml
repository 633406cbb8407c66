import QtQuick
import Kit

// Leads from a game's own end screen to its summary, and counts the achievements that wait there.
WideButton {
    id: button

    readonly property int medals: Backend.shell.lastGame.medals

    objectName: "summaryButton"
    visible: Backend.shell.lastGame.ready
    text: qsTr("Summary", "of a finished game")
    emoji: medals ? "🏅" : ""
    horizontalPadding: 10
    worksInReplay: true
    dimmed: false
    Accessible.description: medals ? qsTr("%Ln achievements earned", "", medals) : ""
    onActivated: Navigation.summaryRequested(true)

    Tag {
        x: button.width - width - 4
        y: -5
        height: 20
        radius: 10
        visible: button.medals > 0
        text: Theme.figure(button.medals)
        color: Theme.gold
        textColor: Theme.ink
        label.Accessible.ignored: true
    }
}
