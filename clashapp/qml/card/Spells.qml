import QtQuick
import QtQuick3D.Particles3D
import Kit
import Scene

// The arena's particles: bolts between the mages, and a burst for each element.
ParticleSystem3D {
    id: spells

    readonly property var sprays: ({
        fire: [fire, smoke],
        frost: [frost],
        void: [gloom],
        guard: [shield],
        heal: [healing],
        gold: [coins, glitter],
        oracle: [gloom, shield],
        spark: [sparks],
        strike: [glitter]
    })

    function play(element: string, spot: vector3d): void {
        sprays[element].forEach(spray => spray.play(spot));
    }

    function shoot(element: string, from: vector3d, to: vector3d): void {
        const sprite = ({fire: "flame", frost: "flake", void: "void", gold: "coin"})[element];
        if (sprite)
            solidTrail.sprite = sprite;
        lightTrail.tint = ({spark: CardSkin.sparkBolt, enemy: CardSkin.enemyBolt})[element] ?? CardSkin.bolt;
        bolt.shoot(sprite ? solidTrail : lightTrail, from, to);
    }

    paused: !Motion.running

    Spray { id: fire; sprite: "flame"; amount: 34; size: 0.8; speed: 5; rise: 0.4; spin: 25 }
    Spray {
        id: smoke

        sprite: "glow"
        tint: CardSkin.fireSmoke
        amount: 3
        size: 2
        endSize: 5
        speed: 0.6
        lifeSpan: 380
    }
    Spray { id: frost; sprite: "flake"; amount: 26; size: 0.3; endSize: 0.7; speed: 3.6; lifeSpan: 950 }
    Spray { id: gloom; sprite: "void"; amount: 16; size: 1.2; endSize: 0.1; speed: 3.6; lifeSpan: 900 }
    Spray { id: shield; sprite: "spark"; amount: 34; size: 0.65; speed: 6; lifeSpan: 480; spin: 0 }
    Spray {
        id: healing

        sprite: "cross"
        amount: 18
        size: 0.2
        endSize: 0.55
        speed: 2.6
        rise: 0.9
        lifeSpan: 1050
        spin: 0
    }
    Spray { id: coins; sprite: "coin"; amount: 20; size: 0.42; endSize: 0.36; speed: 6; rise: 1.7; lifeSpan: 1000 }
    Spray { id: glitter; sprite: "spark"; tint: CardSkin.glitter; amount: 18; size: 0.8; speed: 6; lifeSpan: 520 }
    Spray { id: sparks; sprite: "spark"; tint: CardSkin.sparks; amount: 26; size: 0.7; speed: 7; lifeSpan: 480 }

    Gravity3D {
        magnitude: 12
        particles: [coins.kind]
    }

    Motes {
        tint: CardSkin.motes
        position: Qt.vector3d(0, 0.8, -2)
        scale: Qt.vector3d(0.18, 0.03, 0.12)
        emitRate: 5
        endSize: 0.3
        rise: 2
        spin: 0
    }

    ParticleTrail { id: bolt }
    Spray { id: lightTrail; sprite: "glow"; size: 0.8; endSize: 0.1; speed: 0.6; lifeSpan: 260 }
    Spray { id: solidTrail; sprite: "flame"; size: 0.75; endSize: 0.05; speed: 1.4; rise: 1; lifeSpan: 340; spin: 25 }
}
