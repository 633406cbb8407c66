pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Clash.Shell
import Kit

// A summary of each game's saved progress, with the ways to take it to another device.
ColumnLayout {
    id: page

    required property Transfer transfer
    readonly property string filter: qsTr("Clash Arcade progress (*.json)")

    signal sendRequested

    function ask(picker: FilePicker): void {
        if (!transfer.busy)
            picker.open();
    }

    spacing: 6

    WideButton { text: qsTr("Send to another device"); emoji: "📱"; primary: true; onActivated: page.sendRequested() }
    RowLayout {
        uniformCellSizes: true

        WideButton {
            text: qsTr("Export", "verb")
            emoji: "📤"
            dimmed: page.transfer.busy
            onActivated: page.ask(fileToSave)
        }
        WideButton {
            text: qsTr("Import", "verb")
            emoji: "📥"
            dimmed: page.transfer.busy
            onActivated: page.ask(fileToOpen)
        }
    }
    Paragraph {
        objectName: "transferMessage"
        topPadding: 4
        bottomPadding: 6
        text: page.transfer.message
            || qsTr("One file holds all that is listed here. Settings and your leaderboard name stay on this device.")
        color: page.transfer.failed ? Theme.errorText
            : page.transfer.message && !page.transfer.busy ? Theme.heal : Theme.skin.muted
    }
    Repeater {
        model: page.transfer.changes

        SettingRow {
            required title
            required property string before

            note: before
        }
    }

    FilePicker {
        id: fileToSave

        title: qsTr("Export your progress")
        filter: page.filter
        saveAs: "clash-arcade-progress.json"
        onChosen: file => page.transfer.exportTo(file)
    }
    FilePicker {
        id: fileToOpen

        title: qsTr("Import progress")
        filter: page.filter
        onChosen: file => page.transfer.preview(file)
    }
    Connections {
        target: page.transfer

        function onPreviewed(): void {
            // The player may have gone elsewhere while the file was read.
            if (page.visible)
                preview.open();
        }
    }
    LazyDialog {
        id: preview

        ImportDialog { transfer: page.transfer }
    }
}
