pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Clash.Shell
import Kit

// Restart, seeking, pause and speed, above a game that is playing a replay.
Rectangle {
    id: bar

    required property ReplayPlayer replayPlayer
    readonly property bool narrow: width < 620

    function seekBy(step: int): void {
        replayPlayer.seekRequested(Math.max(0, replayPlayer.place + step));
    }

    color: Theme.ink

    // A gamepad's Start, X and B.
    Shortcut {
        sequence: "F35"
        context: Qt.ApplicationShortcut
        enabled: bar.visible
        onActivated: bar.replayPlayer.togglePause()
    }
    Shortcut {
        sequence: "F33"
        context: Qt.ApplicationShortcut
        enabled: bar.visible
        autoRepeat: false
        onActivated: bar.replayPlayer.changeSpeed()
    }
    Shortcut {
        sequence: "Cancel"
        enabled: bar.visible && DialogStack.count === 0
        autoRepeat: false
        onActivated: Navigation.exitRequested()
    }
    Shortcut {
        sequence: "Home"
        enabled: bar.visible && DialogStack.count === 0
        autoRepeat: false
        onActivated: bar.replayPlayer.restartRequested()
    }

    // A gamepad's shoulder buttons. A page that scrolls has these keys too.
    component Seek: Shortcut {
        required property int step

        enabled: bar.visible && DialogStack.count === 0
        onActivated: bar.seekBy(step)
        onActivatedAmbiguously: bar.seekBy(step)
    }

    Seek { sequence: "PgUp"; step: -1 }
    Seek { sequence: "PgDown"; step: 1 }

    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: Viewport.insets.left + (bar.narrow ? 4 : Theme.padding)
        anchors.rightMargin: Viewport.insets.right + (bar.narrow ? 4 : Theme.gap)
        spacing: bar.narrow ? 3 : Theme.gap

        Heading { visible: !bar.narrow; text: qsTr("Replay", "noun"); size: Theme.largeText }
        IconButton { text: qsTr("Watch again"); drawing: "again"; onActivated: bar.replayPlayer.restartRequested() }
        IconButton { text: qsTr("Skip back", "in a replay"); drawing: "previous"; takesEveryTap: true; onActivated: bar.seekBy(-1) }

        StageTrack {
            Layout.fillWidth: true
            stages: bar.replayPlayer.stages
            place: bar.replayPlayer.place
            onChosen: place => bar.replayPlayer.seekRequested(place)
        }

        IconButton { text: qsTr("Skip ahead", "in a replay"); drawing: "next"; takesEveryTap: true; onActivated: bar.seekBy(1) }

        IconButton {
            text: bar.replayPlayer.paused ? qsTr("Play", "resume a replay") : qsTr("Pause", "verb")
            drawing: bar.replayPlayer.paused ? "play" : "pause"
            onActivated: bar.replayPlayer.togglePause()
        }

        Button {
            id: speed

            readonly property string factor: Theme.decimal(bar.replayPlayer.speed, bar.replayPlayer.speed < 1 ? 1 : 0)

            worksInReplay: true
            horizontalPadding: bar.narrow ? 4 : 16
            text: qsTr("Speed %1×").arg(factor)
            shownText: bar.narrow ? `${factor}×` : text
            onActivated: bar.replayPlayer.changeSpeed()
        }
    }
}
