pragma ComponentBehavior: Bound

import QtQuick
import Clash.Models
import Clash.Fight
import Fight
import Kit
import ".."

// What tournament rules add to the stage, behind the fighters: its walls, the dark before a super,
// and the burst where two projectiles meet.
Item {
    id: effects

    required property FightController game
    required property FightStage fightStage
    property Fighter attacker: game.player
    property real darkness

    Connections {
        target: effects.game.cues

        function onSuperBegan(mine: bool): void {
            effects.attacker = mine ? effects.game.player : effects.game.enemy;
            darkening.restart();
        }
        function onClashed(x: real, y: real): void {
            const stage = effects.fightStage;
            clash.play(Qt.point(stage.xAt(x), stage.floor - y * stage.unit), Theme.gold);
        }
    }
    SequentialAnimation on darkness {
        id: darkening

        running: false

        NumberAnimation { to: 1; duration: 90 }
        PauseAnimation { duration: 520 }
        NumberAnimation { to: 0; duration: 260 }
    }

    // A window that is wider than the stage shows where the corners are.
    Repeater {
        model: effects.fightStage.xAt(0) > 8 && !effects.game.selecting ? 2 : 0

        Rectangle {
            id: beyond

            required property int index

            x: index ? effects.width - width : 0
            width: effects.fightStage.xAt(0)
            height: effects.height
            color: Qt.alpha(StreetSkin.backdrop, 0.6)

            Rectangle { x: beyond.index ? 0 : beyond.width - width; width: 2; height: beyond.height; color: StreetSkin.edge }
        }
    }
    Item {
        anchors.fill: parent
        visible: effects.darkness > 0
        opacity: effects.darkness

        Rectangle { anchors.fill: parent; color: StreetSkin.superShade }
        Rays {
            x: effects.fightStage.xAt(effects.attacker.x)
            y: effects.fightStage.floor - 90 * effects.fightStage.unit
            reach: 380 * effects.fightStage.unit
            tint: StreetSkin.looks[effects.attacker.fighterId].shot
        }
    }
    Burst { id: clash; reach: 90 * effects.fightStage.unit }
}
