pragma ComponentBehavior: Bound

import QtQuick
import Kit

// The battle's number, over one stud for each rung of the ladder.
Circle {
    id: badge

    required property int battle
    required property int battleCount
    readonly property real mostTextGrowth: 1.1

    border.color: Theme.gold
    border.width: width > 70 ? 3 : 2
    gradient: VerticalGradient { upper: LadderSkin.badgeTop; lower: LadderSkin.badgeBottom }

    Heading {
        anchors.horizontalCenter: parent.horizontalCenter
        y: badge.height * 0.29 - height / 2
        text: qsTr("BATTLE", "over its number, on a small badge")
        size: Theme.smallText
    }
    Label {
        anchors.centerIn: parent
        anchors.verticalCenterOffset: badge.height * 0.08
        text: Theme.figure(badge.battle)
        size: badge.height * 0.38
        strong: true
    }

    Repeater {
        model: badge.battleCount

        Circle {
            required property int index
            readonly property real angle: (index - (badge.battleCount - 1) / 2) * 0.36

            x: badge.radius * (1 + 0.97 * Math.sin(angle)) - width / 2
            y: badge.radius * (1 + 0.97 * Math.cos(angle)) - height / 2
            width: badge.width * 0.13
            color: index < badge.battle ? LadderSkin.reachedStud : Theme.ink
            border.color: Theme.gold
        }
    }
}
