import QtQuick
import Clash.Models
import Kit
import ".." as Ladder

// Plays the flashes, sparks, floating numbers and screen shake for each of the climb's events.
Ladder.HitEffects {
    id: effects

    required property Run run
    required property Room layout

    notes: ({
        absorb: [true, qsTr("%1 blocked", "damage that was blocked"), Theme.block],
        guard: [true, qsTr("+%1 block", "points that absorb damage"), Theme.block],
        might: [true, qsTr("+%1 might"), TowerSkin.badges.might],
        poison: [true, qsTr("+%1 poison"), TowerSkin.badges.poison],
        exposed: [true, qsTr("Exposed!"), TowerSkin.badges.exposed],
        chill: [true, qsTr("Chilled!"), TowerSkin.badges.chill],
        leech: [true, qsTr("+%1 HP"), Theme.heal],
        regrowth: [true, qsTr("It rises again!"), Theme.heal],
        enemyFalls: [true, qsTr("Score +%1"), Theme.gold],
        cardUpgraded: [true, qsTr("Upgraded!"), Theme.gold],
        cardRemoved: [true, qsTr("Removed!"), Theme.arcane],
        block: [false, qsTr("+%1 block", "points that absorb damage"), Theme.block],
        blocked: [false, qsTr("%1 blocked", "damage that was blocked"), Theme.block],
        heal: [false, qsTr("+%1 HP"), Theme.heal],
        strength: [false, qsTr("+%1 attack", "attack strength gained"), TowerSkin.badges.strength],
        energy: [false, qsTr("+%1 energy"), Theme.gold],
        echo: [false, qsTr("Echo!"), Theme.arcane],
        power: [false, qsTr("Empowered!"), Theme.arcane],
        curse: [false, qsTr("Cursed!"), Theme.arcane],
        bomb: [false, qsTr("+%1 bomb"), TowerSkin.badges.bomb],
        gold: [false, qsTr("+%1 gold"), Theme.gold],
        dazed: [false, qsTr("Dazed!"), Theme.arcane],
        brittle: [false, qsTr("Brittle!"), Theme.arcane],
        nova: [true, qsTr("It flares up!"), Theme.gold],
        burst: [true, qsTr("Boom!"), TowerSkin.badges.bomb],
        pay: [false, qsTr("−%1 HP"), Theme.harm],
        siphon: [false, qsTr("−%1 energy"), Theme.arcane],
        thorns: [false, qsTr("−%1 thorns", "HP lost to the enemy's thorns"), TowerSkin.badges.poison]
    })

    enemy: layout.stage.figure
    enemyPanel: layout.stage.focused?.plate ?? layout.hero
    playerPanel: layout.hero
    playerFigure: layout.stage.hero
    enemyTextOffset: Qt.point(enemy.width * 0.25, -10)
    playerTextOffset: Qt.point(0, -20)
    heavyHit: 24
    shakePerDamage: 0.25

    Connections {
        target: effects.run

        function onHappened(cue: string, amount: real): void {
            const room = effects.layout, stage = room.stage, size = amount >= effects.heavyHit ? 54 : 42;
            effects.showNote(cue, amount);
            switch (cue) {
            case "enemyHit":
                effects.slash(true);
                return effects.showHit(true, amount, TowerSkin.damageDealt, size);
            case "poisonBites":
                return effects.showHit(true, amount, TowerSkin.badges.poison, size);
            case "hurt":
                effects.slash(false);
                stage.hero.flinch();
                return effects.showHit(false, amount, Theme.harm, size);
            case "collapse":
                return effects.showHit(false, amount, TowerSkin.badges.collapse, size);
            case "gather":
                return effects.sparkle(stage.figure);
            case "relicFound":
            case "cardTaken":
                return effects.sparkle(room.offers);
            case "playerFalls":
                return effects.shake.jolt(18);
            case "windUp":
                return stage.figure.attack();
            case "enemyArrives":
                room.cards.focusedIndex = 0;
                return;
            case "heroStrikes":
                return stage.hero.strike(1.3);
            case "heroCasts":
                return stage.hero.strike(-0.45);
            case "wispsStrike":
                return stage.hero.looseWisps(stage.hero.mapFromItem(effects, effects.middleOf(stage.figure)));
            case "bombBursts":
                effects.shake.jolt(14);
                return effects.sparkle(stage);
            }
        }
    }
}
