import QtQuick3D
import QtQuick3D.Particles3D

// Compiling it loads the plugins that a 3D scene needs.
Node {
    ParticleSystem3D {}
}
