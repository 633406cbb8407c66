pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Clash.Arcade
import Kit

// One game's actions. Pressing one of an action's keys waits for the key that is to replace it.
ColumnLayout {
    id: page

    required property Bindings bindings
    required property bool narrow

    spacing: 6

    Choice {
        Layout.fillWidth: true
        title: "Game"
        options: page.bindings.schemes
        columns: page.narrow ? 3 : 6
        value: page.bindings.scheme
        onChosen: scheme => page.bindings.open(scheme)
    }
    RowLayout {
        Paragraph { text: "Choose a key, then press its replacement."; size: Theme.smallText + 1 }
        Button { text: "Reset keys"; size: Theme.bodyText; onActivated: page.bindings.reset() }
    }

    Repeater {
        model: page.bindings.rows

        Setting {
            id: line

            required property string actionId
            required property string label
            required property var keys
            required property string conflict
            readonly property bool waiting: page.bindings.waiting === actionId

            objectName: `binding:${actionId}`
            title: label
            note: waiting ? page.bindings.problem || "Backspace clears. Esc cancels." : conflict ? `Conflict: ${conflict}` : keys.length ? "" : "It has no key."
            alarming: waiting ? page.bindings.problem !== "" : conflict !== ""
            padding: 4

            Row {
                spacing: 4

                Repeater {
                    model: page.bindings.mostKeys

                    Button {
                        id: cap

                        required property int index
                        readonly property string key: line.keys[index] ?? ""

                        visible: index <= line.keys.length
                        text: primary ? "Press a key" : key || "+"
                        primary: line.waiting && page.bindings.place === index
                        opacity: key || primary || lit ? 1 : 0.55
                        size: Theme.bodyText
                        radius: 10
                        horizontalPadding: 10
                        Accessible.name: key ? `${line.label}: ${key}` : `Add a key to ${line.label}`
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
