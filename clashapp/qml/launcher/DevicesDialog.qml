pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Clash.Shell
import Kit

// Leads two devices from a code to their joined progress.
Dialog {
    id: dialog

    required property Devices devices
    readonly property string phase: devices.phase
    readonly property string code: devices.code
    readonly property Transfer transfer: devices.transfer
    readonly property bool filming: devices.scanner.filming
    readonly property bool merged: phase === "merging" && !transfer.busy && transfer.message !== ""
    readonly property string other: Theme.isolated(devices.otherName)

    title: qsTr("Send to another device")
    preferredWidth: 600
    firstFocus: phase === "idle" ? show : phase === "entering" && !code ? field
        : phase === "entering" || phase === "asking" || merged ? go : others.first ?? back
    onFirstFocusChanged: {
        if (opened)
            firstFocus.forceActiveFocus();
    }
    onPhaseChanged: field.text = Qt.binding(() => code)
    onAboutToHide: devices.cancel()
    onFilmingChanged: camera.show(filming)

    Paragraph { objectName: "problem"; visible: text !== ""; text: dialog.devices.problem; strong: true; color: Theme.errorText }
    ColumnLayout {
        visible: dialog.phase === "idle"
        spacing: Theme.gap

        Paragraph { text: qsTr("Open this screen on both devices, on the same network. Both end up with all your progress."); color: Theme.skin.text }
        SettingRow {
            title: qsTr("On one device")
            emoji: "🔑"
            note: qsTr("Devices on this network then see it as %1.").arg(Theme.isolated(dialog.devices.ownName))
            stacked: dialog.narrow

            Button { id: show; Layout.fillWidth: dialog.narrow; text: qsTr("Show a code"); primary: true; onActivated: dialog.devices.showCode() }
        }
        SettingRow {
            title: qsTr("On the other")
            emoji: "📡"
            note: qsTr("Find the first device, or scan its code. Devices on this network see that you are looking.")
            stacked: true

            GridLayout {
                columns: dialog.narrow ? 1 : 3

                WideButton { text: qsTr("Find nearby"); primary: true; onActivated: dialog.devices.find() }
                WideButton { visible: dialog.devices.scanner.hasCamera; text: qsTr("Camera"); onActivated: dialog.devices.scanner.start() }
                WideButton { text: qsTr("Paste link"); onActivated: dialog.devices.paste() }
            }
        }
    }
    LinkCard {
        visible: dialog.phase === "showing"
        outbox: dialog.devices.outbox
        inRow: !dialog.narrow
        codeRoom: dialog.low ? 170 : 220

        CodeLabel { text: dialog.phase === "showing" ? dialog.code : "" }
        Caption {
            text: qsTr("On the other device, scan this. Or press Find nearby, choose %1, and type the code.").arg(Theme.isolated(dialog.devices.ownName))
            color: Theme.skin.text
        }
    }
    NearbyList {
        id: others

        visible: dialog.phase === "finding"
        finder: dialog.devices.finder
        emoji: "📱"
        advice: qsTr("Nothing yet. The other device must show its code, on the same network.")
    }
    ColumnLayout {
        visible: dialog.phase === "entering"

        Paragraph { text: qsTr("This is the code that the other device shows. No progress is sent until both confirm."); visible: dialog.code !== "" && !dialog.other }
        Paragraph { text: qsTr("Type the code that %1 shows.").arg(dialog.other); visible: dialog.other !== ""; color: Theme.skin.text }
        CodeField {
            id: field

            text: dialog.code
            onAccepted: go.activate()
        }
    }
    ColumnLayout {
        visible: dialog.phase === "asking"

        Heading { id: question; Layout.fillWidth: true; text: qsTr("Merge your progress with %1?").arg(dialog.other); size: 20; wrapMode: Text.Wrap }
        Paragraph { text: qsTr("Each device gets a copy of the other’s, and saves a backup first. Settings and your leaderboard name stay where they are.") }
        onVisibleChanged: {
            if (visible)
                Feedback.speechRequested(question.text);
        }
    }
    Searching {
        visible: ["calling", "waiting", "moving"].includes(dialog.phase) || dialog.phase === "merging" && dialog.transfer.busy
        text: ({
            calling: qsTr("Calling…"),
            waiting: qsTr("Waiting for %1 to confirm…").arg(dialog.other),
            moving: qsTr("Sending… %1").arg(Theme.percent(100 * dialog.devices.share))
        })[dialog.phase] ?? dialog.transfer.message
    }
    Paragraph {
        objectName: "transferMessage"
        visible: dialog.merged
        text: dialog.transfer.failed ? dialog.transfer.message : qsTr("This device now has the progress of both.")
        size: Theme.largeText
        strong: true
        color: dialog.transfer.failed ? Theme.errorText : Theme.heal
    }
    Paragraph { visible: dialog.merged && text !== ""; text: dialog.transfer.gains.join("\n"); color: Theme.skin.text }
    Paragraph { visible: dialog.merged && !dialog.transfer.failed; text: dialog.transfer.message; size: Theme.smallText }

    actions: [
        WideButton {
            id: back

            visible: !dialog.merged && dialog.phase !== "idle"
            text: qsTr("Cancel", "verb: stop")
            onActivated: dialog.devices.cancel()
        },
        WideButton {
            id: go

            visible: dialog.phase === "entering" || dialog.phase === "asking" || dialog.merged
            text: dialog.merged ? qsTr("Done") : dialog.phase === "asking" ? qsTr("Merge", "verb: join two profiles") : qsTr("Connect")
            primary: true
            onActivated: dialog.merged ? dialog.close() : dialog.phase === "asking" ? dialog.devices.agree() : dialog.devices.call(field.entered())
        }
    ]

    Connections {
        target: dialog.transfer

        function onPreviewed(): void {
            if (dialog.phase === "merging")
                preview.open();
        }
    }
    LazyDialog {
        id: preview

        ImportDialog {
            transfer: dialog.transfer
            otherText: qsTr("Take the other’s", "device's progress")
            onClosed: {
                if (!dialog.transfer.message)
                    dialog.devices.cancel();
            }
        }
    }
    LazyDialog {
        id: camera

        CameraDialog { title: qsTr("Scan the code"); scanner: dialog.devices.scanner }
    }
}
