import QtQuick
import Clash.Models
import Kit

// One fighter's name, health and special in the top HUD.
Panel {
    id: status

    required property Fighter fighter
    required property string title
    required property bool mirrored
    required property bool fighting
    // False while the opponent's fighter is still to be chosen.
    property bool known: true
    readonly property bool compact: width < 240
    readonly property real padding: compact ? 7 : 12
    property alias bar: bar
    readonly property real mostTextGrowth: 1.1

    height: compact ? 66 : 82
    radius: 14

    KeepClear {}

    Heading {
        x: status.mirrored ? status.width - width - status.padding : status.padding
        y: status.compact ? 6 : 8
        width: Math.min(implicitWidth, status.width - 2 * status.padding)
        text: status.title
        elide: Text.ElideRight
        size: status.compact ? Theme.smallText : Theme.largeText
    }
    HealthBar {
        id: bar

        x: status.padding
        y: status.compact ? 25 : 33
        width: status.width - 2 * x
        height: status.compact ? 15 : 20
        radius: 5
        owner: status.title
        value: status.fighter.health
        maximum: status.fighter.maxHealth
        fromRight: status.mirrored
        Accessible.ignored: !status.known
    }
    Label {
        id: points

        x: status.mirrored ? status.width - width - status.padding : status.padding
        y: bar.y + bar.height + 4
        visible: status.known
        text: `${Theme.figure(status.fighter.health)}/${Theme.figure(status.fighter.maxHealth)}`
        size: status.compact ? Theme.smallText : Theme.bodyText
        strong: true
    }
    Label {
        x: status.mirrored ? status.padding : status.width - width - status.padding
        y: points.y
        visible: status.fighting
        text: {
            if (!status.fighter.cooldown)
                return status.compact ? qsTr("Special", "the special move is ready") : qsTr("Special ready");
            const seconds = Theme.decimal(Math.max(0.1, status.fighter.cooldown), 1);
            return (
                status.compact
                    ? qsTr("%1 s", "seconds")
                    : qsTr("Special %1 s", "seconds until the special move is ready")
            ).arg(seconds);
        }
        size: points.size
        font.features: ({tnum: 1})
        color: status.fighter.cooldown ? Theme.skin.muted : Theme.gold
    }
}
