import QtQuick
import QtQuick.Layouts
import Clash.Training
import Kit
import ".."

// The lesson, the trial or the recording under way, and the figures of the last blow.
Section {
    id: notes

    required property TrainingFlow flow
    // On a low screen a trial shows only its buttons, so that the fighters stay in view.
    required property bool low
    readonly property bool terse: low && flow.coach.inputs !== ""
    readonly property Readout readout: flow.readout

    visible: flow.coach.advice !== "" || flow.isRecording || readout.move !== ""
    padding: 8
    spacing: 4
    radius: 12

    Caption {
        objectName: "advice"
        visible: text !== "" && !notes.terse
        text: notes.flow.isRecording ? qsTr("You move the dummy. It records from your first press, for up to ten seconds.")
            : notes.flow.coach.advice
        strong: true
        color: StreetSkin.text
    }
    RowLayout {
        visible: notes.flow.coach.inputs !== "" || notes.flow.isRecording

        Caption { text: notes.flow.coach.inputs; size: Theme.smallText; color: StreetSkin.selected }
        Button {
            id: show

            rightPadding: key.visible ? key.width + 18 : 12
            leftPadding: 12
            focusPolicy: Qt.NoFocus
            text: notes.flow.isRecording ? qsTr("Stop recording") : qsTr("Show me")
            size: Theme.smallText + 1
            primary: notes.flow.isRecording
            enabled: !notes.flow.isDemonstrating
            onActivated: notes.flow.isRecording ? notes.flow.record() : notes.flow.demonstrate()

            KeyCap { id: key; anchors.verticalCenter: parent.verticalCenter; x: show.width - width - 10; action: "show" }
        }
    }
    Pips {
        Layout.alignment: Qt.AlignHCenter
        Layout.preferredWidth: (notes.flow.isRecording ? 20 : 32) * count
        Layout.preferredHeight: 7
        visible: count > 0
        count: notes.flow.isRecording ? 10 : notes.flow.coach.wanted
        lit: notes.flow.isRecording ? notes.flow.secondsRecorded : notes.flow.coach.done
        Accessible.role: Accessible.StaticText
        Accessible.name: qsTr("%1 of %2").arg(Theme.figure(lit)).arg(Theme.figure(count))
    }
    Caption {
        objectName: "blow"
        visible: notes.readout.move !== "" && !notes.terse
        text: {
            const blow = notes.readout;
            const lead = (blow.advantage > 0 ? "+" : blow.advantage < 0 ? "−" : "±") + Theme.figure(Math.abs(blow.advantage));
            return [
                (blow.taken ? (blow.blocked ? qsTr("You blocked %1", "a move") : qsTr("Hit by %1", "a move"))
                    : blow.blocked ? qsTr("%1, blocked", "a move") : "%1").arg(blow.move),
                qsTr("%1 damage").arg(Theme.figure(blow.damage)),
                blow.hits > 1 ? qsTr("%Ln hits for %1 in all", "a combo’s damage", blow.hits).arg(Theme.figure(blow.total)) : "",
                qsTr("advantage %1", "in frames, with its sign").arg(lead)
            ].filter(Boolean).join(" · ");
        }
        size: Theme.smallText + 1
        strong: true
        color: notes.readout.advantage < 0 && notes.readout.hits < 2 || notes.readout.taken && !notes.readout.blocked ? Theme.errorText : Theme.heal
    }
}
