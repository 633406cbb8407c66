pragma ComponentBehavior: Bound

import QtQuick
import Clash.Models
import Clash.Fight
import Kit

// Both fighters' status panels, with the round timer between them.
Item {
    id: hud

    required property FightController game
    required property bool numbered
    required property list<string> names
    required property bool timed
    required property bool metered
    readonly property bool compact: width < 600
    readonly property real side: Math.floor((width - clock.width) / 2) - (compact ? 4 : 10)

    readonly property string player: numbered ? qsTr("Player %1").arg(Theme.figure(game.playerNumbers[0])) : names[0] || qsTr("Player")
    readonly property string opponent: game.versus ? qsTr("Player %1").arg(Theme.figure(game.playerNumbers[1])) : names[1] || game.opponent
    // Each fighter's panel is on the side where that fighter starts.
    readonly property bool playerOnRight: game.localSeat === 1

    function titleOf(side: string, fighter: string): string {
        // A person's name needs all of a phone's panel.
        return game.selecting || compact && names.includes(side) ? side : Theme.fill(qsTr("%1 · %2", "a player and their fighter"), [side, fighter]);
    }

    height: clock.height + (metered && !game.selecting ? 20 : game.rounds > 1 ? 16 : 0)

    Repeater {
        model: hud.game.rounds > 1 ? 2 : 0

        Pips {
            required property int index

            objectName: "tally"
            x: index ? hud.width - hud.side + 10 : hud.side - width - 10
            y: clock.height + 5
            width: hud.metered && hud.compact ? 30 : 60
            height: 10
            layoutDirection: index ? Qt.LeftToRight : Qt.RightToLeft
            count: (hud.game.rounds + 1) / 2
            lit: hud.game.tally[index]
            Accessible.role: Accessible.StaticText
            //: %1 is a player, who has won %2 of the rounds needed to win the match.
            Accessible.name: qsTr("%1: %2 of %Ln rounds", "", count)
                .arg(index === hud.game.localSeat ? hud.player : hud.opponent)
                .arg(Theme.figure(lit))
        }
    }

    Repeater {
        model: hud.metered && !hud.game.selecting ? [hud.game.player, hud.game.enemy] : []

        SuperMeter {
            required property int index
            required property Fighter modelData

            x: mirrored ? hud.width - width - 6 : 6
            y: clock.height + 3
            width: Math.min(260, hud.side - (hud.game.rounds > 1 ? (hud.compact ? 50 : 84) : 12))
            fighter: modelData
            mirrored: (index === 0) === hud.playerOnRight
        }
    }

    FighterStatus {
        id: own

        x: mirrored ? hud.width - width : 0
        width: hud.side
        fighter: hud.game.player
        title: hud.titleOf(hud.player, fighter.name)
        mirrored: hud.playerOnRight
        fighting: !hud.game.selecting
        bar.startColor: StreetSkin.playerHealthStart
        bar.endColor: StreetSkin.playerHealthEnd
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
            text: hud.game.selecting
                ? qsTr("Character Select")
                : !hud.timed ? qsTr("Training")
                : hud.game.winner ? qsTr("Finish", "the match is over")
                : qsTr("Round %1").arg(Theme.figure(hud.game.round))
            size: hud.compact ? Theme.smallText : Theme.bodyText
            strong: true
            color: Theme.skin.muted
        }
        Label {
            objectName: "timer"
            anchors.centerIn: parent
            anchors.verticalCenterOffset: 9
            text: hud.game.selecting || !hud.timed ? "∞" : Theme.figure(hud.game.seconds)
            size: hud.compact ? 30 : 42
            strong: true
            font.features: ({tnum: 1})
            color: hud.game.seconds > 0 && hud.game.seconds <= 10 ? Theme.gold : StreetSkin.text
        }
    }
    FighterStatus {
        x: mirrored ? hud.width - width : 0
        width: hud.side
        fighter: hud.game.enemy
        title: hud.titleOf(hud.opponent, fighter.name)
        mirrored: !hud.playerOnRight
        fighting: own.fighting
        known: hud.game.knowsRival
        bar.startColor: StreetSkin.enemyHealthStart
        bar.endColor: StreetSkin.enemyHealthEnd
    }
}
