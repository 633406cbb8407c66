import QtQuick
import QtQuick.Layouts
import Clash.Shell
import Kit

// Today's ladder or this week's Tower, with its leaderboard. It moves on to the next at midnight.
Dialog {
    id: dialog

    required property PeriodBoard board
    required property Online online
    required property string startText
    property string period
    property string timeLeft
    property real best
    property bool resumes
    default property alias notes: notes.data

    function showPresent(): void {
        period = board.present();
        timeLeft = board.timeLeft();
        best = board.bestOf(period);
        resumes = board.hasRunOf(period);
        ranking.load();
    }

    firstFocus: play
    onAboutToShow: showPresent()
    body: [
        ColumnLayout {
            id: notes

            spacing: 12

            Flow {
                Layout.fillWidth: true
                spacing: 6

                Pill { text: dialog.period && dialog.board.nameOf(dialog.period); size: Theme.bodyText }
                Pill { emoji: "⏳"; text: dialog.timeLeft; size: Theme.bodyText }
            }
            Timer {
                interval: 1000
                repeat: true
                running: dialog.visible
                onTriggered: {
                    dialog.timeLeft = dialog.board.timeLeft();
                    if (dialog.board.present() !== dialog.period)
                        dialog.showPresent();
                }
            }
        },
        Ranking {
            id: ranking

            online: dialog.online
            board: `${dialog.board.boardId}-${dialog.period}`
        }
    ]

    actions: Button {
        id: play

        Layout.fillWidth: true
        text: dialog.resumes ? qsTr("Resume run") : dialog.startText
        primary: true
        onActivated: {
            dialog.close();
            dialog.board.play(dialog.period);
        }
    }
}
