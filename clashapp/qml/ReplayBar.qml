import QtQuick
import QtQuick.Layouts
import Clash.Shell
import Kit

// Restart, pause and speed, above a game that is playing a replay.
Rectangle {
    id: bar

    required property ReplayPlayer replayPlayer

    height: visible ? 52 : 0
    visible: replayPlayer.playing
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
        onActivated: bar.replayPlayer.changeSpeed()
    }
    Shortcut {
        sequences: ["Home", "Cancel"]
        enabled: bar.visible && DialogStack.count === 0
        autoRepeat: false
        onActivated: bar.replayPlayer.restartRequested()
    }

    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: Viewport.insets.left + Theme.padding
        anchors.rightMargin: Viewport.insets.right + Theme.gap

        Heading { Layout.fillWidth: true; text: qsTr("Replay", "noun"); size: Theme.largeText }
        IconButton { text: qsTr("Watch again"); drawing: "again"; onActivated: bar.replayPlayer.restartRequested() }
        Button {
            worksInReplay: true
            text: bar.replayPlayer.paused ? qsTr("Play", "resume a replay") : qsTr("Pause", "verb")
            onActivated: bar.replayPlayer.togglePause()
        }
        Button {
            worksInReplay: true
            text: qsTr("Speed %1×").arg(Theme.decimal(bar.replayPlayer.speed, bar.replayPlayer.speed < 1 ? 1 : 0))
            onActivated: bar.replayPlayer.changeSpeed()
        }
    }
}
