pragma ComponentBehavior: Bound

import QtQuick
import Kit

// Badges in rows that are centred while one is enough. Each stays while the list around it changes.
Item {
    id: badges

    required property var rows
    property int size: Theme.bodyText
    property bool labelled: true
    property string badgeName: "badge"
    property bool centred: true
    readonly property real usedWidth: flow.implicitWidth

    implicitHeight: flow.height

    Flow {
        id: flow

        x: badges.centred ? (badges.width - badges.usedWidth) / 2 : 0
        width: badges.width
        spacing: 3

        Repeater {
            model: badges.rows.length

            Badge {
                required property int index

                objectName: badges.badgeName
                row: badges.rows[index] ?? ({key: "", name: "", emoji: "", label: "", explanation: "", urgent: false, picture: ""})
                labelled: badges.labelled || row.label !== row.name
                size: badges.size + (row.key === "attack" ? 3 : 0)
                implicitHeight: badges.size + 14
                padding: badges.size > Theme.bodyText ? 8 : 4

                KeepClear { visible: badges.badgeName === "intent" }
            }
        }
    }
}
