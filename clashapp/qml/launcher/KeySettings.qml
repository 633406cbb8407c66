pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Clash.Shell
import Kit

// The keys or gamepad buttons of one game. Activating one waits for its replacement.
ColumnLayout {
    id: page

    required property Bindings bindings
    required property bool narrow
    readonly property bool pad: bindings.device === "buttons"

    spacing: 6

    SchemeTabs { bindings: page.bindings; narrow: page.narrow }
    Choice {
        title: qsTr("Device")
        options: [["keys", qsTr("Keyboard")], ["buttons", qsTr("Gamepad")]]
        even: true
        value: page.bindings.device
        onChosen: device => page.bindings.chooseDevice(device)
    }
    RowLayout {
        Paragraph {
            text: page.pad
                ? qsTr("Choose a button, then press its replacement.")
                : qsTr("Choose a key, then press its replacement.")
            size: Theme.smallText + 1
        }
        Button {
            text: page.pad ? qsTr("Reset buttons") : qsTr("Reset keys")
            size: Theme.bodyText
            onActivated: page.bindings.reset()
        }
    }

    Repeater {
        model: page.bindings.rows

        SettingRow {
            id: line

            required property string actionId
            required property string label
            required property var bound
            required property string conflict
            readonly property bool waiting: page.bindings.waiting === actionId
            // Copied here for the key buttons, which outlive this row for a moment and must read nothing else.
            readonly property int waitingPlace: waiting ? page.bindings.place : -1
            readonly property string keyName: qsTr("%1: %2", "an action and its key")
            readonly property string blankName: qsTr("Add a key to %1", "%1 is an action")

            objectName: `binding:${actionId}`
            title: label
            note: waiting
                ? page.bindings.problem || (
                    page.pad ? qsTr("The same button clears. Wait to cancel.") : qsTr("Backspace clears. Esc cancels.")
                )
                : conflict ? qsTr("Conflict: %1", "%1 is a sentence on a key that two actions share").arg(conflict)
                : bound.length || page.pad ? "" : qsTr("It has no key.", "an action")
            hasError: waiting ? page.bindings.problem !== "" : conflict !== ""
            padding: 4
            stacked: Viewport.textGrowth > 1.1 && bound.length > 1 && width < 420

            Row {
                spacing: 4

                Repeater {
                    model: page.bindings.mostKeys

                    Button {
                        id: cap

                        required property int index
                        readonly property string key: line.bound[index] ?? ""

                        visible: index <= line.bound.length
                        text: !primary ? key || "+" : page.pad ? qsTr("Press a button") : qsTr("Press a key")
                        primary: line.waitingPlace === index
                        opacity: key || primary || lit ? 1 : 0.55
                        size: Theme.bodyText
                        radius: 10
                        horizontalPadding: 10
                        Accessible.name: Theme.fill(key ? line.keyName : line.blankName, [line.label, key])
                        Accessible.description: line.conflict
                        onActivated: {
                            forceActiveFocus();
                            page.bindings.listen(cap, line.actionId, index);
                        }
                    }
                }
            }
        }
    }
}
