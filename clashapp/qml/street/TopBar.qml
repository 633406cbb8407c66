pragma ComponentBehavior: Bound

import QtQuick
import Clash.Street
import Kit

// Both fighters' vitals, round the clock.
Item {
    id: hud

    required property StreetController game
    readonly property bool compact: width < 600
    readonly property real side: Math.floor((width - clock.width) / 2) - (compact ? 4 : 10)

    readonly property string player: game.opponent === "Player 2" ? "Player 1" : "Player"

    height: clock.height + (game.rounds > 1 ? 16 : 0)

    Repeater {
        model: hud.game.rounds > 1 ? 2 : 0

        Pips {
            required property int index

            objectName: "tally"
            x: index ? hud.width - hud.side + 10 : hud.side - width - 10
            y: clock.height + 5
            width: 60
            height: 10
            layoutDirection: index ? Qt.LeftToRight : Qt.RightToLeft
            count: (hud.game.rounds + 1) / 2
            lit: hud.game.tally[index]
            Accessible.role: Accessible.StaticText
            Accessible.name: `${index ? hud.game.opponent : hud.player}: ${lit} of ${count} rounds`
        }
    }

    Vitals {
        id: own

        width: hud.side
        fighter: hud.game.player
        title: hud.player + (hud.game.selecting ? "" : ` · ${fighter.name}`)
        mirrored: false
        fighting: !hud.game.selecting
        bar.startColor: "#ffa23c"
        bar.endColor: "#ff3c3c"
    }
    Panel {
        id: clock

        x: Math.round((hud.width - width) / 2)
        width: Math.ceil(Math.max(hud.compact ? 64 : 120, step.width + 12))
        height: own.height
        radius: 14

        Label {
            id: step

            anchors.horizontalCenter: parent.horizontalCenter
            y: 7
            text: hud.game.selecting ? "Character Select" : hud.game.winner ? "Finish" : `Round ${hud.game.round}`
            size: hud.compact ? Theme.smallText : Theme.bodyText
            strong: true
            color: Theme.skin.muted
        }
        Label {
            objectName: "timer"
            anchors.centerIn: parent
            anchors.verticalCenterOffset: 9
            text: hud.game.selecting ? "∞" : hud.game.seconds
            size: hud.compact ? 30 : 42
            strong: true
            font.features: ({tnum: 1})
            color: hud.game.seconds > 0 && hud.game.seconds <= 10 ? Theme.gold : "white"
        }
    }
    Vitals {
        x: hud.width - width
        width: hud.side
        fighter: hud.game.enemy
        title: hud.game.opponent + (hud.game.selecting ? "" : ` · ${fighter.name}`)
        mirrored: true
        fighting: own.fighting
        bar.startColor: "#5cc8ff"
        bar.endColor: "#2f62ff"
    }
}
