pragma ComponentBehavior: Bound

import QtQuick
import QtQuick3D
import Clash.Card
import Kit
import Scene

// The octagonal table, both mages, the floating cards and the pet.
Stage {
    id: arena

    required property CardController game
    required property real time
    // How far each mage stands from the middle.
    required property real spread
    readonly property bool roomy: project(Qt.vector3d(-spread - 3, 0, 1.1)).x > 0
    readonly property alias player: hero
    readonly property alias enemy: rival
    readonly property alias spells: particleSystem
    readonly property vector3d playerChest: Qt.vector3d(-spread, 1.5, 0)
    readonly property vector3d enemyChest: Qt.vector3d(spread, 1.5 * rival.size, 0)

    eye: Qt.vector3d(0, 7.5, 10.5)
    sky: CardSkin.backdrop
    fogNear: 14
    fogFar: 34
    actionArea: areaBetween(
        Qt.vector3d(-spread - (game.gear.pet ? 2.9 : 1.7), rival.size > 1 ? 5.1 : 4.3, -0.5),
        Qt.vector3d(spread + (rival.size > 1 ? 3.3 : 1.4), 0, game.gear.pet && !roomy ? 3.1 : 2.3)
    )
    particles: Spells { id: particleSystem }

    sceneryState: spread
    scenery: Node {
        MeshPart {
            figure: "card/table"
            material: ModelMaterial { gloss: 0.3 }
        }
        Decal {
            y: 0.01
            radius: 6
            picture: Qt.resolvedUrl("art/runes.svg")
            luminous: false
        }
        Repeater3D {
            model: 2

            Decal {
                required property int index

                position: Qt.vector3d(index ? arena.spread : -arena.spread, 0.02, -0.3)
                radius: 1.85
                picture: Qt.resolvedUrl("../Scene/sprites/aura.svg")
                tint: Qt.alpha(index ? CardSkin.foe : CardSkin.you, 0.7)
            }
        }
    }

    Mage {
        id: hero

        position: Qt.vector3d(-arena.spread, 0, -0.3)
        mageId: "hero"
        gear: arena.game.gear
        side: 1
        time: arena.time
    }
    Mage {
        id: rival

        position: Qt.vector3d(arena.spread, 0, -0.3)
        mageId: arena.game.run.enemyId
        side: -1
        size: arena.game.hud.boss ? 1.2 : 1
        time: arena.time
        defeated: arena.game.run.enemyHp === 0
    }
    Decal {
        position: Qt.vector3d(arena.spread, 0.05, -0.3)
        visible: arena.game.run.enemyBlock > 0 || arena.game.hud.secondPhase
        radius: 1.6 + 0.08 * Math.sin(arena.time * 4)
        eulerRotation.y: visible ? arena.time * -50 : 0
        picture: Qt.resolvedUrl("../Scene/sprites/aura.svg")
        tint: arena.game.run.enemyBlock > 0 ? Theme.block : Theme.harm
    }
    Pet {
        position: arena.roomy ? Qt.vector3d(-arena.spread - 1.75, 0, 1.1) : Qt.vector3d(-arena.spread - 0.35, 0, 1.9)
        petId: arena.game.gear.pet
        time: arena.time
    }

    ModelMaterial { id: paper }

    Repeater3D {
        model: 5

        MeshPart {
            required property int index
            readonly property real fan: index - 2

            figure: `card/back${index}`
            material: paper
            offset: Qt.vector3d(
                -arena.spread + (arena.roomy ? 1.1 : 1.9) + fan * 0.52,
                0.62 - 0.04 * fan * fan + 0.07 * Math.sin(arena.time * 2 + index),
                1.9 + index * 0.04
            )
            eulerRotation: Qt.vector3d(-28, 8 * Math.sin(arena.time + index), -fan * 9)
        }
    }
}
