import QtQuick
import Clash.Street
import Kit

// Both fighters' vitals, round the clock.
Item {
    id: hud

    required property StreetController game
    readonly property bool compact: width < 600
    readonly property real side: Math.floor((width - clock.width) / 2) - (compact ? 4 : 10)

    height: clock.height

    Vitals {
        id: player

        width: hud.side
        fighter: hud.game.player
        title: hud.game.selecting ? "Player" : `Player · ${fighter.name}`
        mirrored: false
        fighting: !hud.game.selecting
        bar.startColor: "#ffa23c"
        bar.endColor: "#ff3c3c"
    }
    Panel {
        id: clock

        x: Math.round((hud.width - width) / 2)
        width: Math.ceil(Math.max(hud.compact ? 64 : 120, step.width + 12))
        height: player.height
        radius: 14

        Label {
            id: step

            anchors.horizontalCenter: parent.horizontalCenter
            y: 7
            text: hud.game.selecting ? "Character Select" : hud.game.winner ? "Finish" : "Round 1"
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
        title: hud.game.selecting ? "CPU" : `CPU · ${fighter.name}`
        mirrored: true
        fighting: player.fighting
        bar.startColor: "#5cc8ff"
        bar.endColor: "#2f62ff"
    }
}
