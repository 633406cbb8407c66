pragma ComponentBehavior: Bound

import QtQuick
import Clash.Shell
import Kit

// The menu of the open game. Like any dialog, it pauses a fight.
Dialog {
    id: dialog

    required property Shell shell
    required property Page page

    title: shell.gameHost.gameTitle
    announcement: qsTr("Menu")
    preferredWidth: 360
    firstFocus: resume
    onAboutToShow: shell.bindings.open(shell.hotkeys.scheme)

    component Entry: WideButton {
        implicitHeight: dialog.low ? Theme.touchSize : 52
        radius: 16
        size: Theme.largeText
    }

    Entry {
        id: resume

        text: qsTr("Resume", "the game")
        primary: true
        onActivated: dialog.close()

        KeyCap { anchors.verticalCenter: parent.verticalCenter; x: resume.width - width - 14; action: "menu" }
        Hotkey { action: "menu"; onActivated: resume.activate() }
    }
    Entry {
        // Resuming a run would end a fight that is not saved.
        visible: dialog.shell.gameHost.game?.savedRuns?.count > 0 && !dialog.page?.leavingLoses
        text: qsTr("Saved runs")
        emoji: "💾"
        onActivated: {
            dialog.close();
            Navigation.savedRunsRequested();
        }
    }
    Entry { visible: Boolean(dialog.page?.moveList); text: qsTr("Move list"); emoji: "🥊"; worksInReplay: true; onActivated: dialog.page.moveList.open() }
    Entry { text: qsTr("Settings"); emoji: "⚙️"; onActivated: settings.open() }
    Entry { text: qsTr("How to play"); emoji: "📖"; onActivated: help.open() }
    Entry { text: qsTr("Leave", "the game"); emoji: "🚪"; onActivated: Navigation.exitRequested() }

    DialogLoader { id: settings; file: "SettingsDialog.qml"; inputs: () => ({shell: dialog.shell, transfer: dialog.shell.transfer, log: dialog.shell.errorLog, bindings: dialog.shell.bindings}) }
    DialogLoader { id: help; file: "HelpDialog.qml"; inputs: () => ({shell: dialog.shell, bindings: dialog.shell.bindings}) }
}
