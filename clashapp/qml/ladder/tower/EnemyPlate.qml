import QtQuick
import Kit

// An enemy's name, health and block.
Panel {
    id: plate

    required property string name
    required property real hp
    required property real maxHp
    required property real block
    required property bool marked
    required property int size

    objectName: "enemySide"
    height: bar.y + bar.height + 4
    radius: 11
    border.color: marked ? Theme.gold : Qt.alpha(TowerSkin.foe, 0.6)
    border.width: marked ? 2 : 1
    Accessible.role: Accessible.Grouping
    Accessible.name: name

    KeepClear {}

    InnerLabel {
        id: title

        x: 3
        y: 2
        width: plate.width - 2 * x
        text: plate.name
        size: plate.size
        font.weight: Font.Bold
        color: plate.marked ? Theme.gold : Theme.skin.text
        lineHeight: 0.85
        wrapMode: Text.Wrap
        horizontalAlignment: Text.AlignHCenter
    }

    InnerLabel {
        id: figure

        anchors.horizontalCenter: parent.horizontalCenter
        y: title.y + title.height - 1
        text: `${Theme.figure(plate.hp)}/${Theme.figure(plate.maxHp)}`
        size: Theme.smallText
        strong: true
    }

    HealthBar {
        id: bar

        x: 5
        y: figure.y + figure.height
        width: plate.width - 2 * x
        height: plate.size > Theme.smallText ? 10 : 8
        owner: plate.name
        value: plate.hp
        maximum: plate.maxHp
        startColor: TowerSkin.enemyHealthStart
        endColor: TowerSkin.enemyHealthEnd
    }

    Pill {
        x: plate.width - width + 2
        y: -height + 2
        implicitHeight: size + 8
        visible: plate.block > 0
        emoji: "🛡️"
        text: Theme.figure(plate.block)
        description: qsTr("Block %1", "points that absorb damage").arg(text)
        term: "enemy_block"
        explainsOnTap: true
        size: plate.size
        padding: 4
        tint: Theme.block
        color: Theme.ink
        border.color: tint
        onTextChanged: bump()
    }
}
