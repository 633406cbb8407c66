import QtQuick
import Kit

// The flashes, sparks, slashes, floating numbers and screen shake of a Ladder or Tower fight.
FloatingTexts {
    id: effects

    required property AnimationClock clock
    required property Shake shake
    required property Enemy enemy
    required property Panel enemyPanel
    required property Panel playerPanel
    // Where the player's texts and sparks appear.
    property Item playerFigure: playerPanel
    // Where a text appears, from the middle of the enemy and of the player's panel.
    required property point enemyTextOffset
    required property point playerTextOffset
    // The damage from which a hit stops time for an instant, and the pixels that each point shakes the screen.
    required property real heavyHit
    required property real shakePerDamage
    // Each cue that only floats a text: whether it is the enemy's, the text, its colour, and perhaps its size.
    required property var notes

    function middleOf(part: Item): point {
        return part.mapToItem(effects, part.width / 2, part.height / 2);
    }

    function sparkle(part: Item): void {
        enemyBurst.play(middleOf(part), Theme.gold);
    }

    function slash(onEnemy: bool): void {
        (onEnemy ? blade : claws).play(middleOf(onEnemy ? enemy : playerFigure));
    }

    function show(onEnemy: bool, text: string, tint: color, size: int): void {
        const spot = middleOf(onEnemy ? enemy : playerFigure), offset = onEnemy ? enemyTextOffset : playerTextOffset;
        (onEnemy ? enemyPanel : playerPanel).flash(tint);
        (onEnemy ? enemyBurst : playerBurst).play(spot, tint);
        pop(Qt.point(spot.x + offset.x, spot.y + offset.y), text, tint, size);
    }

    function showNote(cue: string, amount: real): void {
        const note = notes[cue];
        if (note)
            show(note[0], Theme.fill(note[1], [Theme.figure(amount)]), note[2], note[3] ?? 25);
    }

    function showHit(onEnemy: bool, damage: real, tint: color, size: int): void {
        shake.jolt(Math.min(12, 2 + damage * shakePerDamage));
        if (damage >= heavyHit)
            clock.hold(0.09);
        if (onEnemy)
            enemy.flinch();
        show(onEnemy, `−${Theme.figure(damage)}`, tint, size);
    }

    Burst { id: enemyBurst; reach: effects.enemy.width * 0.55 }
    Burst { id: playerBurst; reach: 80 }
    Slash { id: blade; streaks: 1; length: effects.enemy.width * 1.3 }
    Slash { id: claws; streaks: 3; length: 200 }
}
