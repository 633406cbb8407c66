import QtQuick
import QtQuick.Layouts
import Clash.Shell
import Kit

// Today's ladder or this week's Tower, with its leaderboard. It moves on to the next at midnight.
Dialog {
    id: dialog

    required property Online online
    required property SavedRuns runs
    // "daily" or "tower".
    required property string board
    // Functions that give the present day or week, and the player's best score in one.
    required property var present
    required property var bestOf
    required property string startText
    property string period
    property real best
    property bool resumes
    default property alias notes: notes.data

    signal chosen(period: string)

    function showPresent(): void {
        period = present();
        best = bestOf(period);
        resumes = runs.hasRunOf(period);
        ranking.load();
    }

    firstFocus: play
    onAboutToShow: showPresent()
    body: [
        ColumnLayout {
            id: notes

            spacing: 12

            Timer {
                interval: 1000
                repeat: true
                running: dialog.visible
                onTriggered: {
                    if (dialog.present() !== dialog.period)
                        dialog.showPresent();
                }
            }
        },
        Ranking {
            id: ranking

            online: dialog.online
            board: `${dialog.board}-${dialog.period}`
        }
    ]

    actions: Button {
        id: play

        Layout.fillWidth: true
        text: dialog.resumes ? qsTr("Resume run") : dialog.startText
        primary: true
        onActivated: {
            dialog.close();
            dialog.chosen(dialog.period);
        }
    }
}
