pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Kit

// The enemy's statuses, name and health, and the round.
HudPanel {
    id: panel

    objectName: "enemyPanel"
    spacing: compact ? 3 : 6
    border.color: hud.boss || hud.enraged ? Theme.harm : Qt.alpha(Theme.gold, 0.6)
    Accessible.name: run.enemyName

    Connections {
        target: panel.run

        function onHappened(cue: string): void {
            if (cue === "enemyHit")
                panel.flash(Theme.gold);
        }
    }

    Flow {
        id: statuses

        // The height of a StatPill, so that the panel keeps its size when the first status arrives.
        readonly property real rowHeight: Theme.smallText + (panel.compact ? 9 : 15)

        Layout.fillWidth: true
        Layout.minimumHeight: rowHeight
        spacing: 3

        Repeater {
            model: panel.hud.statuses

            StatPill {
                required property var model

                visible: model.stacks > 0
                compact: panel.compact
                emoji: model.emoji
                tint: model.tint
                term: model.statusId
                text: compact ? Theme.figure(model.stacks) : description
                description: qsTr("%1 %2", "a status and its stacks").arg(model.name).arg(Theme.figure(model.stacks))
            }
        }
        StatPill {
            visible: panel.run.enemyBlock > 0
            compact: panel.compact
            emoji: "🔷"
            tint: Theme.block
            term: "shield"
            text: compact ? Theme.figure(panel.run.enemyBlock) : description
            description: qsTr("Shield %1", "points that absorb damage").arg(Theme.figure(panel.run.enemyBlock))
        }
        Label {
            height: statuses.rowHeight
            visible: !panel.hud.afflicted && !panel.run.enemyBlock
            text: qsTr("No statuses")
            size: Theme.smallText
            color: Qt.alpha(Theme.skin.muted, 0.7)
            verticalAlignment: Text.AlignVCenter
        }
    }
    Flow {
        Layout.fillWidth: true
        spacing: 0

        Heading {
            rightPadding: 8
            text: panel.run.enemyName
            size: panel.compact ? Theme.smallText + 1 : Theme.largeText
            color: panel.hud.boss ? CardSkin.bossName : Theme.gold
        }
        Label {
            topPadding: panel.compact ? 1 : 3
            text: (panel.compact ? "%1/%2" : qsTr("HP %1/%2"))
                .arg(Theme.figure(panel.run.enemyHp))
                .arg(Theme.figure(panel.run.enemyMaxHp))
            size: panel.size
            strong: true

                KeepClear {}
        }
    }
    HpBar {
        Layout.fillWidth: true
        owner: panel.run.enemyName
        value: panel.run.enemyHp
        maximum: panel.run.enemyMaxHp

        KeepClear {}
    }
    Label {
        Layout.fillWidth: true
        text: [
            qsTr("Round %1").arg(Theme.figure(panel.run.battle)),
            panel.hud.secondPhase ? qsTr("Phase 2") : panel.hud.boss ? qsTr("Boss") : "",
            panel.hud.threat
                ? (panel.compact && panel.hud.boss ? "+%1" : qsTr("Threat +%1", "%1 is a percentage"))
                    .arg(Theme.percent(panel.hud.threat))
                : ""
        ].filter(Boolean).join(" · ")
        size: panel.size
        strong: true
        wrapMode: Text.Wrap

        Tip { term: "round" }
    }
}
