import QtQuick
import QtQuick.Layouts
import Clash.Models
import Kit

// Both sides' health and stats, with the battle's number between them.
Panel {
    id: panel

    required property Run run
    required property int battleCount
    readonly property bool compact: width < 900
    readonly property alias you: you
    readonly property alias foe: foe
    readonly property real padding: compact ? 4 : 7

    implicitHeight: row.implicitHeight + 2 * padding
    radius: Theme.radius + padding - 2

    Connections {
        target: panel.run

        function onHappened(cue: string): void {
            ({strength: attack, block: block, weaken: intent, windUp: intent})[cue]?.bump();
        }
    }

    RowLayout {
        id: row

        x: panel.padding
        y: panel.padding
        width: panel.width - 2 * panel.padding
        spacing: panel.compact ? 6 : 100
        uniformCellSizes: true

        CombatantPanel {
            id: you

            objectName: "playerSide"
            Layout.fillWidth: true
            Layout.fillHeight: true
            name: qsTr("YOU")
            drawing: "hero"
            accent: LadderSkin.you
            compact: panel.compact
            bar.term: "hp"
            hp: panel.run.hp
            maxHp: panel.run.maxHp

            Pill {
                id: attack

                compact: panel.compact
                emoji: "⚔️"
                text: compact ? `+${Theme.figure(panel.run.attack)}` : description
                description: qsTr("Attack +%1", "a bonus to damage").arg(Theme.figure(panel.run.attack))
                tint: Theme.harm
                term: "attack"
            }
            Pill {
                id: block

                compact: panel.compact
                emoji: "🛡️"
                text: compact ? Theme.figure(panel.run.block) : description
                description: qsTr("Block %1", "points that absorb damage").arg(Theme.figure(panel.run.block))
                tint: Theme.block
                term: "block"
            }
            Pill {
                readonly property string amount: Theme.figure(panel.run.energy)
                    + (panel.run.storedEnergy ? ` +${Theme.figure(panel.run.storedEnergy)}` : "")

                compact: panel.compact
                emoji: "⚡"
                text: compact ? amount : description
                description: qsTr("Energy %1").arg(amount)
                tint: Theme.gold
                term: "energy"
                onAmountChanged: bump()

                KeepClear {}
            }
        }

        CombatantPanel {
            id: foe

            objectName: "enemySide"
            Layout.fillWidth: true
            Layout.fillHeight: true
            name: panel.run.enemyName
            drawing: panel.run.enemyId
            accent: LadderSkin.foe
            compact: panel.compact
            mirrored: true
            hp: panel.run.enemyHp
            maxHp: panel.run.enemyMaxHp
            bar.startColor: LadderSkin.enemyHealthStart
            bar.endColor: LadderSkin.enemyHealthEnd

            Pill {
                id: intent

                compact: panel.compact
                emoji: panel.run.enemyAttack ? "🗡️" : "⚡"
                text: panel.run.enemyAttack
                    ? qsTr("Intent: Attack %1", "the enemy will attack for this damage")
                        .arg(Theme.figure(panel.run.enemyAttack))
                    : qsTr("Intent: Charge", "the enemy will charge up an attack")
                term: "intent"
                tint: LadderSkin.foe

                KeepClear {}
            }
        }
    }

    BattleBadge {
        anchors.horizontalCenter: parent.horizontalCenter
        y: panel.compact ? panel.height - (panel.width < 480 ? 13 : 40) : (panel.height - height) / 2
        width: panel.compact ? 64 : 86
        battle: panel.run.battle
        battleCount: panel.battleCount
    }
}
