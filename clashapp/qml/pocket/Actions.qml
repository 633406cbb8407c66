pragma ComponentBehavior: Bound

import QtQuick
import Clash.Models
import Kit

// The four actions, over the three party buttons.
Panel {
    id: panel

    required property Team team
    required property PortraitRenderer renderer
    required property bool ready
    property bool titled: true
    readonly property alias first: strike
    readonly property bool compact: width < 560
    readonly property real gap: compact ? 5 : 8
    readonly property real inner: width - 2 * column.x
    readonly property real mostTextGrowth: 1.1

    implicitHeight: column.height + 2 * column.y
    Accessible.role: Accessible.Grouping
    Accessible.name: qsTr("Actions")

    component Move: MoveButton {
        width: (panel.inner - 3 * panel.gap) / 4
        compact: panel.compact
        enabled: panel.ready
        onActivated: panel.team.act(hotkey)
    }

    Column {
        id: column

        x: panel.compact ? 6 : 12
        y: panel.compact ? 6 : 11
        spacing: panel.compact ? 4 : panel.gap

        Heading {
            visible: panel.titled
            leftPadding: 4
            text: qsTr("Actions")
            size: panel.compact ? Theme.smallText : Theme.bodyText
            color: Theme.gold
        }
        Row {
            spacing: panel.gap

            Move {
                id: strike

                hotkey: "strike"
                text: qsTr("Strike", "a battle move")
                emoji: "⚔️"
                hint: qsTr("steady damage")
            }
            Move { hotkey: "burst"; text: qsTr("Burst", "a battle move"); emoji: "💥"; hint: qsTr("big hit, shaky aim") }
            Move { hotkey: "guard"; text: qsTr("Guard", "a battle move"); emoji: "🛡️"; hint: qsTr("halve next hit") }
            Move {
                hotkey: "heal"
                text: qsTr("Heal", "a battle move")
                emoji: "💚"
                hint: qsTr("recover %1 HP").arg(Theme.figure(panel.team.heal))
            }
        }
        Row {
            spacing: panel.gap

            Repeater {
                model: panel.team.members

                MemberButton {
                    width: (panel.inner - 2 * panel.gap) / 3
                    renderer: panel.renderer
                    compact: panel.compact
                    ready: panel.ready
                    onActivated: panel.team.switchTo(index)
                }
            }
        }
    }
}
