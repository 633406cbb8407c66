pragma ComponentBehavior: Bound

import QtQuick
import Kit

// An entry's buttons. Beside each stands what it will change, or why it is unavailable.
Column {
    id: list

    required property var actions
    required property string subject

    signal performed(command: string)

    spacing: 5

    Repeater {
        // The model is a count, so that a button is not rebuilt, and keeps the focus, when its action changes.
        model: list.actions.length

        Item {
            id: line

            required property int index
            readonly property var action: list.actions[index] ?? {label: "", hint: "", allowed: false, changes: []}
            // Copied from the list, because a change of language may update this row after the list is destroyed.
            readonly property string subject: list.subject

            width: list.width
            height: Math.max(button.height, notes.height)

            Button {
                id: button

                anchors.verticalCenter: parent.verticalCenter
                width: Math.max(implicitWidth, 88)
                text: line.action.label
                size: Theme.smallText + 1
                horizontalPadding: 10
                radius: 12
                primary: !["store_card", "unequip", "unlearn_skill"].includes(line.action.command)
                dimmed: !line.action.allowed
                Accessible.name: Theme.fill(qsTr("%1: %2", "an item and what its button does"), [line.subject, text])
                Accessible.description: Theme.sentences([line.action.hint, ...line.action.changes.map(each => each.text)])
                onActivated: list.performed(line.action.command)
            }
            Column {
                id: notes

                anchors.verticalCenter: parent.verticalCenter
                x: button.width + Theme.gap
                width: line.width - x

                Paragraph { width: notes.width; visible: text !== ""; text: line.action.hint; size: Theme.smallText }
                Repeater {
                    model: line.action.changes

                    Paragraph {
                        required property var modelData

                        width: notes.width
                        text: ["▼ ", "", "▲ "][modelData.trend + 1] + modelData.text
                        size: Theme.smallText
                        color: [Theme.harm, Theme.skin.text, Theme.heal][modelData.trend + 1]
                    }
                }
            }
        }
    }
}
