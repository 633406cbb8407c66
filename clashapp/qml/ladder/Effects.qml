import QtQuick
import Clash.Models
import Kit

// Plays the flashes, sparks, floating numbers and screen shake for each of the run's events.
HitEffects {
    id: effects

    required property Run run
    required property Board board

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
            const enemy = effects.enemy, figure = Theme.figure(amount), onEnemy = true, onPlayer = false;
            switch (cue) {
            case "enemyHit":
                effects.slash(onEnemy);
                return effects.showHit(onEnemy, amount, LadderSkin.damageDealt, amount >= effects.heavyHit ? 52 : 42);
            case "weaken":
                return effects.show(onEnemy, qsTr("−%1 attack", "attack strength lost").arg(figure), LadderSkin.poison, 22);
            case "absorb":
                return effects.show(onEnemy, qsTr("%1 blocked", "damage that was blocked").arg(figure), Theme.block, 24);
            case "guard":
                return effects.show(onEnemy, qsTr("+%1 block", "points that absorb damage").arg(figure), Theme.block, 26);
            case "charge":
                return effects.show(onEnemy, qsTr("Charging!", "the enemy charges up an attack"), Theme.gold, 28);
            case "leech":
            case "regrowth":
                return effects.show(onEnemy, qsTr("+%1 HP").arg(figure), Theme.heal, 28);
            case "curse":
                return effects.show(onPlayer, qsTr("Cursed!"), Theme.arcane, 26);
            case "thorns":
                return effects.show(onPlayer, qsTr("−%1 thorns", "HP lost to the enemy's thorns").arg(figure), LadderSkin.poison, 24);
            case "siphon":
                return effects.show(onPlayer, qsTr("−%1 energy").arg(figure), Theme.arcane, 24);
            case "enemyFalls":
                return effects.show(onEnemy, qsTr("+%Ln points", "", amount), Theme.gold, 26);
            case "block":
                return effects.show(onPlayer, qsTr("+%1 block", "points that absorb damage").arg(figure), Theme.block, 26);
            case "blocked":
                return effects.show(onPlayer, qsTr("%1 blocked", "damage that was blocked").arg(figure), Theme.block, 24);
            case "heal":
                return effects.show(onPlayer, qsTr("+%1 HP").arg(figure), Theme.heal, 26);
            case "strength":
                return effects.show(onPlayer, qsTr("+%1 attack", "attack strength gained").arg(figure), Theme.arcane, 26);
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
