import QtQuick
import Clash.Models
import Kit

// The enemy's name, health and block.
Panel {
    id: plate

    required property Run run
    required property color accent
    required property int size

    objectName: "enemySide"
    height: vitals.height + 11
    radius: 14
    border.color: accent
    Accessible.role: Accessible.Grouping
    Accessible.name: run.enemyName

    KeepClear {}

    Vitals {
        id: vitals

        x: 9
        y: 3
        width: plate.width - 2 * x
        title: plate.run.enemyName
        owner: title
        hp: plate.run.enemyHp
        maxHp: plate.run.enemyMaxHp
        block: plate.run.enemyBlock
        blockTerm: "enemy_block"
        size: plate.size
        bar.startColor: TowerSkin.enemyHealthStart
        bar.endColor: TowerSkin.enemyHealthEnd
    }
}
