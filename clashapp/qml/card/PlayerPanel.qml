pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Kit

HudPanel {
    id: panel

    required property color accent

    objectName: "playerPanel"
    spacing: compact ? 1 : 7
    border.color: Qt.alpha(accent, 0.6)
    Accessible.name: qsTr("You")

    component BlockPill: StatPill {
        // The starting block comes when the turn ends, before the attack.
        readonly property string amount: Theme.figure(panel.run.block)
            + (panel.hud.startBlock ? `+${Theme.figure(panel.hud.startBlock)}` : "")

        emoji: "🛡️"
        text: panel.compact ? amount : description
        description: qsTr("Block %1", "points that absorb damage").arg(amount)
        compact: panel.compact
        tint: Theme.block
        term: "block"
    }

    Connections {
        target: panel.run

        function onHappened(cue: string): void {
            const tint = ({hurt: Theme.harm, heal: Theme.heal, block: Theme.block})[cue];
            if (tint)
                panel.flash(tint);
        }
    }

    Heading {
        Layout.fillWidth: true
        text: qsTr("You · HP %1/%2").arg(Theme.figure(panel.run.hp)).arg(Theme.figure(panel.run.maxHp))
        size: panel.compact ? Theme.bodyText : 19
        color: panel.accent
        wrapMode: Text.Wrap

        KeepClear {}
    }
    RowLayout {
        HpBar {
            Layout.fillWidth: true
            owner: qsTr("You")
            term: "hp"
            value: panel.run.hp
            maximum: panel.run.maxHp

            KeepClear {}
        }
        BlockPill { visible: panel.compact }
    }
    Flow {
        Layout.fillWidth: true
        spacing: 6

        StatPill {
            emoji: "⚡"
            text: qsTr("Energy %1/%2").arg(Theme.figure(panel.run.energy)).arg(Theme.figure(panel.run.maxEnergy))
            compact: panel.compact
            tint: Theme.gold
            term: "energy"

            KeepClear {}
        }
        BlockPill { visible: !panel.compact }
    }
    Flow {
        Layout.fillWidth: true

        Counter {
            rightPadding: panel.compact ? 8 : 14
            value: panel.hud.gold
            format: qsTr("Gold %1")
            size: panel.size
            color: Theme.gold

            Tip { term: "gold" }
        }
        Label {
            text: qsTr("Wins %1", "number of victories").arg(Theme.figure(panel.hud.wins))
            size: panel.size
            strong: true

            Tip { term: "wins" }
        }
    }
    RowLayout {
        Label {
            text: qsTr("Level %1").arg(Theme.figure(panel.hud.level))
            size: Theme.smallText
            color: Theme.skin.muted
        }
        HealthBar {
            Layout.fillWidth: true
            implicitHeight: 8
            inset: 1
            owner: qsTr("XP", "experience points")
            term: "xp"
            value: panel.hud.xp
            maximum: panel.hud.xpNeeded
            startColor: CardSkin.xpStart
            endColor: Theme.arcane
        }
        Label {
            visible: !panel.compact
            text: qsTr("%1/%2 XP").arg(Theme.figure(panel.hud.xp)).arg(Theme.figure(panel.hud.xpNeeded))
            size: Theme.smallText
            color: Theme.skin.muted
        }
    }
}
