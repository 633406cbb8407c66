import QtQuick
import QtQuick3D.Particles3D

// Specks that drift up through a scene. They also get the particles' shader compiled before the first hit.
Spray {
    sprite: "spark"
    shape: ParticleShape3D { type: ParticleShape3D.Cylinder }
    lifeSpan: 5000
    size: 0.1
    speed: 0.25
}
