import QtQuick
import QtQuick3D.Particles3D
import Kit
import Scene

// The particles of each type's Burst, and of hits, healing and entrances.
ParticleSystem3D {
    id: battleParticles

    readonly property var sprays: ({
        flare: flames,
        bloom: leaves,
        mist: mist,
        void: gloom,
        hit: impact,
        heal: healing,
        regain: healing,
        burn: flames,
        drowsy: leaves,
        poison: leaves,
        chill: mist,
        curse: gloom,
        snare: leaves,
        boost: puff,
        signature: puff,
        switchIn: puff,
        switchOut: puff,
        victory: confetti
    })

    function play(name: string, spot: vector3d): void {
        sprays[name]?.play(spot);
    }

    function breathe(type: string, from: vector3d, to: vector3d): void {
        breath.sprite = sprays[type].sprite;
        bolt.shoot(breath, from, to);
    }

    paused: !Motion.running

    Spray { id: flames; sprite: "flame"; size: 0.8; speed: 5; rise: 0.4; spin: 25 }
    Spray { id: leaves; sprite: "leaf"; size: 0.55; endSize: 0.4; speed: 4.5; lifeSpan: 850 }
    Spray { id: mist; sprite: "flake"; size: 0.35; endSize: 0.7; speed: 4 }
    Spray { id: gloom; sprite: "void"; amount: 16; size: 1.2; endSize: 0.1; speed: 4 }
    Spray { id: impact; sprite: "spark"; tint: PocketSkin.hitSparks; amount: 14; size: 0.85; speed: 7; lifeSpan: 380 }
    Spray {
        id: healing

        sprite: "cross"
        amount: 16
        size: 0.25
        endSize: 0.5
        speed: 2.6
        rise: 0.9
        lifeSpan: 950
        spin: 0
    }
    Spray { id: puff; sprite: "spark"; amount: 18; size: 0.7; speed: 4.5; lifeSpan: 480 }
    Spray { id: confetti; sprite: "coin"; amount: 30; size: 0.35; endSize: 0.3; speed: 4; rise: 1; lifeSpan: 1200 }
    Spray { id: breath; sprite: "flame"; size: 0.8; endSize: 0.25; speed: 1.6; lifeSpan: 320; spin: 40 }

    ParticleTrail {
        id: bolt

        duration: 200
        arc: 0.15
    }

    Motes {
        tint: PocketSkin.pollen
        position: Qt.vector3d(0, 0.8, -1)
        scale: Qt.vector3d(0.16, 0.03, 0.1)
        emitRate: 4
        endSize: 0.24
        rise: 1
    }
}
