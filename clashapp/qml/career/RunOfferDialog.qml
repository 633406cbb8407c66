import QtQuick
import Clash.Shell
import Kit

// A run that has arrived: who scored what, and the choice to beat it or watch it. Or why it cannot be opened.
Dialog {
    id: dialog

    required property FriendsRun run
    readonly property bool opens: run.problem === ""

    title: run.title
    preferredWidth: opens ? 560 : 420
    firstFocus: !opens ? leave : beat.visible ? beat : watch
    announcement: Theme.sentences([title, run.problem, run.gameTitle, run.headline])
    onOpened: charts.play()

    Paragraph { visible: !dialog.opens; text: dialog.run.problem; color: Theme.errorText }

    RunHeader {
        visible: dialog.opens
        owner: dialog
        won: false
        emblem: dialog.run.emblem
        gameTitle: dialog.run.gameTitle
        headline: dialog.run.headline
        score: dialog.run.score

        Pill { emoji: "✅"; text: qsTr("Score checked"); explanation: qsTr("The score has been verified."); tint: Theme.heal }
        Pill { visible: text !== ""; emoji: "🎲"; text: dialog.run.code; explanation: qsTr("Seed code") }
    }

    Charts { id: charts; charts: dialog.run.charts }

    Paragraph {
        visible: beat.visible
        text: qsTr("Play the same seed against their ghost. Your own unfinished runs stay as they are.")
        size: Theme.smallText + 1
    }

    // Deferred, because opening a game destroys the button whose handler is still running.
    actions: [
        WideButton { id: beat; visible: dialog.run.code !== ""; text: qsTr("Beat it", "a friend's score"); emoji: "👻"; primary: true; onActivated: Qt.callLater(dialog.run.beat) },
        WideButton { id: watch; visible: dialog.opens; text: qsTr("Watch", "a replay"); emoji: "🎞️"; primary: !beat.visible; onActivated: Qt.callLater(dialog.run.watch) },
        WideButton { id: leave; visible: !dialog.opens; text: qsTr("Close", "verb"); primary: true; onActivated: dialog.close() }
    ]
}
