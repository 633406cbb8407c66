pragma ComponentBehavior: Bound

import QtQuick
import Kit
import ".." as Ladder
import "rigs.mjs" as Rigs

// One enemy, as a delegate of its rows: its next move, its figure, its plate and what ails it. A press aims at it.
Item {
    id: foe

    required property int index
    required property string enemyId
    required property string name
    required property real hp
    required property real maxHp
    required property real block
    required property string rank
    required property bool charged
    required property var intents
    required property var twists
    required property var ailments
    required property real time
    required property bool large
    // There are several enemies, and cards go to this one.
    required property bool marked
    required property bool canBeAimedAt
    // Where its feet stand.
    required property real ground
    readonly property alias figure: actor
    readonly property alias plate: plate

    signal aimedAt

    Component.onCompleted: hp > 0 ? actor.arrive() : actor.presence = 0
    onEnemyIdChanged: hp > 0 ? actor.arrive() : actor.fall()

    Pressable {
        id: aim

        objectName: "aim"
        y: actor.y
        width: foe.width
        height: plate.y + plate.height - y
        visible: foe.canBeAimedAt && foe.hp > 0
        radius: 18
        text: foe.name
        takesEveryTap: true
        Accessible.name: (foe.marked ? qsTr("%1, your target", "an enemy") : qsTr("Aim at %1", "an enemy")).arg(foe.name)
        onActivated: foe.aimedAt()
    }

    // The ring is what marks the target for those who cannot tell its gold.
    Circle {
        anchors.horizontalCenter: parent.horizontalCenter
        y: foe.ground - height / 2 - 4
        width: Math.min(foe.width, actor.width) * 0.9
        visible: foe.marked
        color: Qt.alpha(Theme.gold, 0.22)
        border.color: Theme.gold
        border.width: 8
        transform: Scale { origin.y: aim.width > 0 ? Math.min(foe.width, actor.width) * 0.45 : 0; yScale: 0.24 }
    }

    Ladder.Enemy {
        id: actor

        readonly property real share: ({fight: foe.maxHp < 20 ? 0.62 : 0.86, elite: 0.96, boss: 1})[foe.rank]

        objectName: "enemy"
        anchors.horizontalCenter: parent.horizontalCenter
        y: foe.ground - height * 0.96
        width: Math.max(36, Math.min(foe.width * (foe.large ? 1.12 : 1.25), (foe.ground - (foe.large ? 40 : 24)) * share))
        figure: Rigs.figureOf(foe.enemyId)
        defeated: foe.hp === 0
        shielded: foe.block > 0 && foe.hp > 0
        charging: foe.charged
        time: foe.time
    }

    BadgeFlow {
        y: Math.max(0, actor.y - height + 2)
        width: foe.width
        rows: foe.intents
        size: foe.large ? Theme.largeText : Theme.smallText + 1
        badgeName: "intent"
    }

    EnemyPlate {
        id: plate

        anchors.horizontalCenter: parent.horizontalCenter
        y: foe.ground + 2
        width: Math.min(foe.width - 3, foe.rank === "fight" ? 200 : 300)
        opacity: foe.hp > 0 ? 1 : 0
        visible: opacity > 0
        name: foe.name
        hp: foe.hp
        maxHp: foe.maxHp
        block: foe.block
        marked: foe.marked
        size: foe.large ? Theme.bodyText : Theme.smallText

        SmoothChange on opacity {}
    }

    BadgeFlow {
        readonly property real below: plate.y + plate.height + 3

        // More rows than fit under the plate stand above it.
        y: below + height <= foe.height + 28 ? below : plate.y - height - 2
        width: foe.width
        visible: foe.hp > 0
        rows: [...foe.ailments, ...foe.twists]
        size: foe.large ? Theme.bodyText : Theme.smallText
        labelled: foe.width > 190
    }
}
