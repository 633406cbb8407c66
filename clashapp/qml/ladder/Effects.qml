import QtQuick
import Clash.Models
import Kit

// Plays the flashes, sparks, floating numbers and screen shake for each of the run's events.
HitEffects {
    id: effects

    required property Run run
    required property Board board

    notes: ({
        weaken: [true, qsTr("−%1 attack", "attack strength lost"), LadderSkin.poison, 22],
        absorb: [true, qsTr("%1 blocked", "damage that was blocked"), Theme.block, 24],
        guard: [true, qsTr("+%1 block", "points that absorb damage"), Theme.block, 26],
        charge: [true, qsTr("Charging!", "the enemy charges up an attack"), Theme.gold, 28],
        leech: [true, qsTr("+%1 HP"), Theme.heal, 28],
        regrowth: [true, qsTr("+%1 HP"), Theme.heal, 28],
        curse: [false, qsTr("Cursed!"), Theme.arcane, 26],
        thorns: [false, qsTr("−%1 thorns", "HP lost to the enemy's thorns"), LadderSkin.poison, 24],
        siphon: [false, qsTr("−%1 energy"), Theme.arcane, 24],
        block: [false, qsTr("+%1 block", "points that absorb damage"), Theme.block, 26],
        blocked: [false, qsTr("%1 blocked", "damage that was blocked"), Theme.block, 24],
        heal: [false, qsTr("+%1 HP"), Theme.heal, 26],
        strength: [false, qsTr("+%1 attack", "attack strength gained"), Theme.arcane, 26]
    })
    enemy: board.enemy
    enemyPanel: board.battle.foe
    playerPanel: board.battle.you
    enemyTextOffset: Qt.point(enemy.width * 0.45, -20)
    playerTextOffset: Qt.point(0, playerPanel.height * 0.9)
    heavyHit: 9
    shakePerDamage: 0.7

    Connections {
        target: effects.run

        function onHappened(cue: string, amount: real): void {
            const enemy = effects.enemy, onEnemy = true, onPlayer = false;
            effects.showNote(cue, amount);
            switch (cue) {
            case "enemyHit":
                effects.slash(onEnemy);
                return effects.showHit(onEnemy, amount, LadderSkin.damageDealt, amount >= effects.heavyHit ? 52 : 42);
            case "enemyFalls":
                return effects.show(onEnemy, qsTr("+%Ln points", "", amount), Theme.gold, 26);
            case "hurt":
                effects.slash(onPlayer);
                return effects.showHit(onPlayer, amount, Theme.harm, 44);
            case "playerFalls":
                return effects.shake.jolt(18);
            case "windUp":
                return enemy.attack();
            case "enemyArrives":
                return enemy.defeated ? enemy.fall() : enemy.arrive();
            }
        }
    }
}
