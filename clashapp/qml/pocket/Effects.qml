import QtQuick
import Clash.Models
import Kit

// Plays the animation, particles, floating numbers and screen shake for each of one team's events.
FloatingTexts {
    id: effects

    required property Team team
    required property Creature creature
    required property Arena arena
    required property AnimationClock clock
    required property Shake shake
    readonly property vector3d chest: creature.position.plus(Qt.vector3d(0, 1.5, 0))
    readonly property int heavyHit: 20

    function showText(text: string, tint: color, size: int): void {
        pop(
            mapFromItem(arena, arena.project(chest.plus(Qt.vector3d(-Math.sign(chest.x) * 1.2, 1.3, 0)))),
            text,
            tint,
            size
        );
    }

    Connections {
        target: effects.team

        function onHappened(cue: string, amount: int): void {
            effects.creature.play(cue);
            effects.arena.battleParticles.play(cue, effects.chest);
            charging.running = ["burst", "signature", "miss"].includes(cue);
            switch (cue) {
            case "burstLands":
                return effects.arena.battleParticles.play(
                    effects.team.typeId, effects.chest.plus(effects.creature.toRival)
                );
            case "hit":
                effects.shake.jolt(2 + amount * 0.4);
                if (amount >= effects.heavyHit)
                    effects.clock.hold(0.1);
                return effects.showText(`−${Theme.figure(amount)}`, Theme.damageText, amount >= effects.heavyHit ? 44 : 34);
            case "strong":
                return effects.showText(qsTr("Strong!", "a hit on a type that it beats"), Theme.gold, 26);
            case "weak":
                return effects.showText(qsTr("Weak", "a hit on a type that beats it"), Theme.skin.muted, 20);
            case "counter":
                return effects.showText(qsTr("Counter!", "an answer to a guarded attack"), Theme.block, 28);
            case "regain":
            case "heal":
                return effects.showText(qsTr("+%1 HP").arg(Theme.figure(amount)), Theme.heal, 32);
            case "dodge":
                return effects.showText(qsTr("Miss!", "an attack missed"), Theme.damageText, 32);
            }
        }
    }

    Timer {
        id: charging

        interval: Theme.paced(400)
        onTriggered: {
            const way = effects.creature.toRival;
            const aim = effects.creature.clip === "miss" ? way.times(1.5).plus(Qt.vector3d(0, 2.2, 0)) : way;
            effects.arena.battleParticles.breathe(
                effects.team.typeId,
                effects.chest.plus(way.times(0.2)).plus(Qt.vector3d(0, 0.4, 0)),
                effects.chest.plus(aim)
            );
        }
    }
}
