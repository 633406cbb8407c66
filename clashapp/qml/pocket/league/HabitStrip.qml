import QtQuick
import Clash.Pocket
import Kit

// The trainer and the habit, kept in view through the battle.
Panel {
    id: strip

    required property LeagueScene scene
    property int size: Theme.smallText
    readonly property real mostTextGrowth: 1.1

    objectName: "habit"
    height: Math.max(44, words.height + 2)
    radius: 14
    border.color: face.tint

    Tip { term: strip.scene.isWild ? "" : "habit" }
    LeaderPortrait {
        id: face

        anchors.verticalCenter: parent.verticalCenter
        x: strip.width - width - 2
        implicitWidth: 40
        leader: strip.scene.isWild ? "" : strip.scene.leaderId
        round: true

        Icon { anchors.fill: parent; picture: strip.scene.isWild ? Qt.resolvedUrl("art/stops/wild.svg") : "" }
    }
    Label {
        id: words

        anchors.verticalCenter: parent.verticalCenter
        x: 9
        width: face.x - x - 3
        text: strip.scene.isWild ? strip.scene.habitText
            : qsTr("%1: %2", "a trainer and their habit").arg(strip.scene.leader).arg(strip.scene.habitText)
        size: strip.size
        lineHeight: 0.92
        wrapMode: Text.Wrap
    }
}
