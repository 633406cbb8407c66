import QtQuick
import QtQuick3D
import QtQuick3D.Particles3D

// One kind of particle, thrown from a point. It belongs in a ParticleSystem3D.
ParticleEmitter3D {
    id: spray

    // The name of a drawing in Scene/sprites.
    required property string sprite
    property color tint: "white"
    property int amount: 24
    property real size: 0.4
    property real endSize: size * 0.3
    property real speed: 3
    property vector3d drift
    property real spin: 180
    property alias kind: kind

    function play(spot: vector3d): void {
        burst(amount, 0, spot);
    }

    lifeSpan: 700
    lifeSpanVariation: lifeSpan / 4
    particleScale: size
    particleEndScale: endSize
    particleScaleVariation: size * 0.35
    particleRotationVariation.z: spin
    particleRotationVelocityVariation.z: spin
    velocity: VectorDirection3D {
        direction: spray.drift
        directionVariation: Qt.vector3d(spray.speed, spray.speed, spray.speed * 0.6)
    }
    particle: SpriteParticle3D {
        id: kind

        color: spray.tint
        maxAmount: spray.amount * 3
        particleScale: 1
        billboard: true
        fadeInDuration: 30
        fadeOutDuration: spray.lifeSpan / 2.5
        sprite: picture
    }

    Texture {
        id: picture

        source: Qt.resolvedUrl(`sprites/${spray.sprite}.svg`)
    }
}
