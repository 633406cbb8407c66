pragma ComponentBehavior: Bound

import QtQuick
import QtQuick3D
import Clash.Models
import Kit
import Scene

// The platform in its landscape, with the player's creature in front and the rival's behind.
Stage {
    id: arena

    required property Team playerTeam
    required property Team enemyTeam
    required property real time
    // The area that the HUD leaves free for the creatures, before Viewport.zoom.
    required property rect sceneArea
    required property bool tall
    property string figure: "pocket/arena"
    // If false, the stage is framed for its own children: three creatures side by side.
    property bool showsDuel: true
    // The width that must fit, in scene units.
    property real span: 7.5
    // Pixels per scene unit at the platform's middle.
    readonly property real unit: Math.min(sceneArea.height / 5, sceneArea.width / span) * Viewport.zoom
    // How far each creature stands from the middle, sideways and in depth.
    readonly property real spread: !showsDuel ? 4.4 : Math.min(2.2, sceneArea.width * Viewport.zoom / unit / 2 - 2.45)
    readonly property real depth: tall ? 1.5 : 0.9
    readonly property alias player: near
    readonly property alias enemy: far
    readonly property alias battleParticles: particleSystem

    eye: Qt.vector3d(0, 4.6, 12)
    focalLength: unit * eye.length()
    centre: Qt.point(
        (sceneArea.x + sceneArea.width / 2) * Viewport.zoom,
        (sceneArea.y + sceneArea.height / 2) * Viewport.zoom + unit * 1.2
    )
    sceneryState: figure
    lightColor: PocketSkin.sun
    sky: PocketSkin.sky
    fogNear: 16
    fogFar: 44
    shadowSpan: 30
    actionArea: areaBetween(Qt.vector3d(-spread - 2.5, 4.4, -0.2), Qt.vector3d(spread + 1.5, 0, depth + 1.9))
    particles: BattleParticles { id: particleSystem }

    scenery: Node {
        MeshPart {
            figure: arena.figure
            material: ModelMaterial {
                skyLight: PocketSkin.arenaSkyLight
                groundLight: PocketSkin.arenaGroundLight
                rimLight: PocketSkin.arenaRimLight
                gloss: 0.15
            }
        }
        Repeater3D {
            model: 12

            Decal {
                required property int index
                readonly property real bearing: (15 + 30 * index) * Math.PI / 180

                position: Qt.vector3d(5.75 * Math.sin(bearing), 0.5, 5.75 * Math.cos(bearing) + 0.25)
                eulerRotation.x: -20
                radius: 0.8
                tint: index % 2 ? PocketSkin.warmLamp : PocketSkin.coolLamp
            }
        }
    }

    Creature {
        id: near

        visible: arena.showsDuel
        position: Qt.vector3d(-arena.spread, 0, arena.depth)
        heading: 58
        toRival: far.position.minus(position)
        species: arena.playerTeam.species
        guarding: arena.playerTeam.statusId === "guarding"
        time: arena.time
    }
    Creature {
        id: far

        visible: arena.showsDuel
        position: Qt.vector3d(arena.spread, 0, -arena.depth)
        heading: -46
        toRival: near.position.minus(position)
        species: arena.enemyTeam.species
        guarding: arena.enemyTeam.statusId === "guarding"
        time: arena.time + 0.9
    }
}
