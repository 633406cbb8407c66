import QtQuick
import Clash.Card
import Kit

// Plays the particles, floating numbers and screen shake for each of the run's events.
Item {
    id: effects

    required property CardController game
    required property Arena arena
    required property AnimationClock clock
    required property Shake shake

    function pop(chest: vector3d, text: string, tint: color, size: int): void {
        pops.pop(
            mapFromItem(arena, arena.project(chest.plus(Qt.vector3d(-Math.sign(chest.x) * 1.4, 1.5, 0)))),
            text,
            tint,
            size
        );
    }

    function shakeForHit(damage: real, maximum: real): void {
        const weight = Math.min(1, damage / maximum);
        shake.jolt(4 + 14 * weight);
        if (weight > 0.3)
            clock.hold(0.09);
    }

    function staffOf(mage: Mage): vector3d {
        return Qt.vector3d(mage.x + mage.side * 1.3, 2.5 * mage.size, 0.3);
    }

    Connections {
        target: effects.game.hud

        function onThrown(element: string): void {
            const arena = effects.arena;
            arena.player.cast(40);
            if (element)
                arena.spells.shoot(element, effects.staffOf(arena.player), arena.enemyChest);
        }
        function onAnnounced(kind: string): void {
            const elements = ({boss: ["void", "fire"], phase: ["fire", "spark"], fall: ["fire", "gold", "guard"]})[kind];
            elements?.forEach(element => effects.arena.spells.play(element, effects.arena.enemyChest));
        }
        function onLanded(element: string, onEnemy: bool): void {
            effects.arena.spells.play(element, onEnemy ? effects.arena.enemyChest : effects.arena.playerChest);
        }
    }

    Connections {
        target: effects.game.run

        function onHappened(cue: string, amount: real): void {
            const arena = effects.arena, figure = Theme.figure(amount);
            switch (cue) {
            case "enemyHit":
                arena.enemy.flinch();
                effects.shakeForHit(amount, effects.game.run.enemyMaxHp);
                return effects.pop(arena.enemyChest, `−${figure}`, Theme.damageText, 38);
            case "hurt":
                arena.player.flinch();
                arena.spells.play("strike", arena.playerChest);
                effects.shakeForHit(amount, effects.game.run.maxHp);
                return effects.pop(arena.playerChest, `−${figure}`, Theme.harm, 38);
            case "blocked":
                arena.spells.play("guard", arena.playerChest);
                return effects.pop(
                    arena.playerChest, qsTr("%1 blocked", "damage that was blocked").arg(figure), Theme.block, 24
                );
            case "block":
                return effects.pop(
                    arena.playerChest, qsTr("+%1 block", "points that absorb damage").arg(figure), Theme.block, 26
                );
            case "heal":
                if (amount)
                    arena.spells.play("heal", arena.playerChest);
                return effects.pop(
                    arena.playerChest, amount ? qsTr("+%1 HP").arg(figure) : qsTr("Full HP"), Theme.heal, 26
                );
            case "energy":
                return effects.pop(arena.playerChest, qsTr("+%1 energy").arg(figure), Theme.arcane, 26);
            case "gold":
                return effects.pop(arena.playerChest, qsTr("+%1 gold").arg(figure), Theme.gold, 26);
            case "levelUp":
                arena.spells.play("guard", arena.playerChest);
                return effects.pop(arena.playerChest, qsTr("Level %1!").arg(figure), CardSkin.you, 34);
            case "shieldHit":
                return effects.pop(arena.enemyChest, qsTr("%1 absorbed", "damage").arg(figure), Theme.block, 24);
            case "shieldRaised":
                arena.spells.play("guard", arena.enemyChest);
                return effects.pop(arena.enemyChest, qsTr("+%1 shield").arg(figure), Theme.block, 26);
            case "enemyHeals":
                arena.spells.play("heal", arena.enemyChest);
                return effects.pop(arena.enemyChest, qsTr("+%1 HP").arg(figure), Theme.heal, 26);
            case "staggered":
                effects.shake.jolt(12);
                return effects.pop(arena.enemyChest, qsTr("Staggered!"), Theme.gold, 30);
            case "cursed":
                arena.spells.play("void", arena.playerChest);
                return effects.pop(arena.playerChest, qsTr("−%1 energy").arg(figure), Theme.arcane, 26);
            case "signature":
                ["void", "fire"].forEach(element => arena.spells.play(element, arena.enemyChest));
                effects.shake.jolt(14);
                return effects.pop(arena.enemyChest, effects.game.hud.moveName, CardSkin.bossName, 34);
            case "windUp":
                return arena.enemy.cast(150);
            case "enemyShoots":
                return arena.spells.shoot("enemy", effects.staffOf(arena.enemy), arena.playerChest);
            case "enemyFalls":
                arena.spells.play("gold", arena.enemyChest);
                return effects.pop(arena.enemyChest, qsTr("+%1 gold").arg(figure), Theme.gold, 30);
            case "enemyArrives":
                arena.player.defeated = false;
                return arena.enemy.arrive();
            case "playerFalls":
                arena.player.defeated = true;
                return effects.shake.jolt(20);
            }
        }
    }

    FloatingTexts {
        id: pops

        anchors.fill: parent
    }
}
