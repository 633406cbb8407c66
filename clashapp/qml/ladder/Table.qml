pragma ComponentBehavior: Bound

import QtQuick
import QtQuick3D
import QtQuick3D.Particles3D
import Kit
import Scene

// The tabletop behind the HUD: its ring, candles and fog, and the sparks that orbit it.
Stage {
    id: table

    required property real time

    eye: Qt.vector3d(0, 5.2, 12)
    lightColor: LadderSkin.tableLight
    fogNear: 11
    fogFar: 28

    scenery: Node {
        MeshPart {
            figure: "ladder/table"
            material: ModelMaterial { gloss: 0.6 }
        }
        Decal {
            picture: Qt.resolvedUrl("art/tabletop.svg")
            luminous: false
            radius: 5.1
        }
        Repeater3D {
            // Contact shadows under the candles, crystals, books and coins.
            model: [
                [3.75, -2], [-3.75, -2], [4.3, -1.1], [-4.3, -1.1], [2.5, -3.6], [-2.5, -3.6],
                [-4, 0.95], [4.05, 1]
            ]

            Decal {
                required property var modelData

                position: Qt.vector3d(modelData[0], 0.01, modelData[1] + 0.1)
                depthBias: -30
                radius: 0.9
                tint: LadderSkin.propShadow
            }
        }
        ShadowCatcher {
            y: 0.02
            radius: 5.1
        }
    }

    component Sparks: ParticleEmitter3D {
        id: sparks

        required property color tint

        y: 1.7
        scale: Qt.vector3d(0.13, 0.03, 0.1)
        emitRate: 3.4
        lifeSpan: 7000
        particleScale: 0.26
        particleScaleVariation: 0.15
        shape: ParticleShape3D { type: ParticleShape3D.Cylinder }
        velocity: VectorDirection3D {
            direction: Qt.vector3d(0, 0.1, 0)
            directionVariation: Qt.vector3d(0.08, 0.1, 0.08)
        }
        particle: SpriteParticle3D {
            color: sparks.tint
            maxAmount: 26
            particleScale: 1
            billboard: true
            blendMode: SpriteParticle3D.Screen
            fadeInDuration: 1500
            fadeOutDuration: 1500
            sprite: sparkle
        }
    }

    particles: ParticleSystem3D {
        startTime: 7000
        paused: !Motion.running
        eulerRotation.y: table.time * 7

        Texture {
            id: sparkle

            source: "../Scene/sprites/spark.svg"
        }
        Sparks { tint: LadderSkin.sparks[0] }
        Sparks { tint: LadderSkin.sparks[1] }
        Sparks { tint: LadderSkin.sparks[2] }
    }

    // Each candle's halo, at its flame.
    children: Repeater {
        model: [[3.75, 1.35, -2], [-3.75, 1.35, -2], [4.3, 1, -1.1], [-4.3, 1, -1.1]]

        Glow {
            required property var modelData
            required property int index
            readonly property point flame: table.project(Qt.vector3d(modelData[0], modelData[1], modelData[2]))

            x: flame.x - width / 2
            y: flame.y - height / 2
            width: table.focalLength * 0.1
            color: LadderSkin.candleGlow
            opacity: 0.5 + 0.1 * Math.sin(table.time * 9 + index * 2) * Math.sin(table.time * 3.7 + index)
        }
    }
}
