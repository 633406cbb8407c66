pragma ComponentBehavior: Bound

import QtQuick
import QtQuick3D
import Kit
import Scene
import "clips.mjs" as Clips
import "gaits.mjs" as Gaits

// The 3D rig of any species. It idles in its gait from gaits.mjs, and plays the clips of clips.mjs on top.
Node {
    id: creature

    required property string species
    property real time
    property real heading
    property vector3d toRival
    property bool guarding
    // If false, it is posed for a portrait: it has no shadow, and a tall form is lowered into the frame.
    property bool grounded: true

    property string clip
    property real clipTime
    readonly property var gait: Gaits.of(species)
    readonly property var pose: Clips.pose(clip, clipTime, gait.lunge)
    readonly property bool floats: !legs.visible
    readonly property real beat: time * gait.tempo
    readonly property real turn: heading * gait.facing + (heading < 0 ? -pose.spin : pose.spin)
    readonly property real hop: gait.hop && gait.hop * Math.max(0, -Math.sin(beat)) * (1 - fold)
    readonly property real sidle: gait.sidle && gait.sidle * Math.sin(beat * 0.5)
    readonly property real trail: gait.trail * Math.sin(beat - 1.4)
    property real guardBlend: guarding ? 1 : 0
    readonly property real fold: Math.max(guardBlend, pose.fold)
    readonly property real flap: gait.flap * Math.sin(beat * gait.flapRate) * (1 - fold)
        + gait.reach * (34 * pose.spread - 18 * fold)
    readonly property real wrap: 75 * gait.reach * fold

    function play(name: string): void {
        if (Clips.has(name)) {
            playing.stop();
            clipTime = 0;
            clip = name;
            playing.to = Clips.length(name);
            playing.duration = Theme.feedbackTime(playing.to);
            playing.start();
        }
    }

    component Joint: MeshPart {
        figure: `pocket/${creature.species}`
        material: paint
    }
    component Eyes: Joint {
        joint: "eyes"
        scale.y: 1 - 0.85 * Math.max(creature.pose.shut, (creature.time + 1) % 3.3 < 0.12 ? 1 : 0)
    }
    component Mouth: Joint {
        joint: "mouth"
        scale: Qt.vector3d(1 + 0.2 * creature.pose.jaw, 1 + creature.pose.jaw, 1)
    }

    ModelMaterial {
        id: paint

        skyLight: PocketSkin.creatureSkyLight
        groundLight: PocketSkin.creatureGroundLight
        rimLight: PocketSkin.creatureRimLight
        flash: Math.max(0.55 * creature.pose.flash, creature.pose.white)
    }
    NumberAnimation {
        id: playing

        target: creature
        property: "clipTime"
    }
    Behavior on guardBlend {
        NumberAnimation { duration: Theme.paced(200) }
    }

    Node {
        position: creature.toRival.times(creature.pose.reach).plus(Qt.vector3d(
            creature.sidle * Math.cos(creature.turn * Math.PI / 180),
            creature.grounded ? 0 : -creature.gait.headroom,
            -creature.sidle * Math.sin(creature.turn * Math.PI / 180) - creature.pose.side
        ))

        FigureShadow {
            position: Qt.vector3d(0.55 * creature.pose.lift, 0.03, -0.68 * creature.pose.lift)
            scale: Qt.vector3d(1, 1, 1).times(1 - creature.pose.gone)
            visible: creature.grounded
            figure: `pocket/${creature.species}`
            heading: creature.turn
            footprint: 1.3 - 0.3 * creature.pose.lift
            tint: PocketSkin.creatureShadow
        }

        Node {
            readonly property real size: Math.max(0.001, 1 - creature.pose.gone)
            readonly property real squash: creature.pose.squash + 0.08 * creature.guardBlend
                + creature.gait.pulse * Math.sin(creature.beat)

            y: creature.pose.lift + creature.hop
                + (creature.floats ? 0.12 : 0.04) * creature.gait.bob * (1 - Math.sin(creature.beat - 0.6))
            scale: Qt.vector3d(1 + squash * 0.6, 1 - squash, 1 + squash * 0.6).times(size)
            eulerRotation: Qt.vector3d(
                0,
                creature.turn,
                creature.pose.roll + creature.gait.waddle * Math.sin(creature.beat)
            )

            Joint {
                id: legs

                joint: "legs"
                eulerRotation.x: creature.pose.lift * 14 + creature.hop * 50
            }
            Joint { joint: "orbit"; eulerRotation.y: creature.time * 60 }
            Joint {
                eulerRotation: Qt.vector3d(
                    creature.pose.pitch + 10 * creature.guardBlend,
                    0,
                    (creature.floats ? 4 : 1.5) * creature.gait.sway * Math.sin(creature.beat * 0.5)
                )

                Joint {
                    id: head

                    joint: "head"
                    eulerRotation: Qt.vector3d(
                        creature.gait.nod * Math.sin(creature.beat - 1) - 20 * creature.pose.jaw,
                        -creature.heading * creature.gait.facing * 0.2 + 6 * Math.sin(creature.time * 0.8),
                        4 * Math.sin(creature.time * 1.1)
                    )

                    Eyes {}
                    Mouth {}
                    Joint {
                        joint: "ears"
                        eulerRotation: Qt.vector3d(creature.trail - 25 * creature.fold, 0, 0.4 * creature.trail)
                    }
                    Joint { joint: "jaw"; eulerRotation.x: 7 + 3 * Math.sin(creature.beat) + 30 * creature.pose.jaw }
                }
                Eyes { visible: !head.visible }
                Joint {
                    joint: "crest"
                    scale.y: 1 + 0.05 * Math.sin(creature.beat * 2 - 1) + 0.3 * creature.pose.spread
                    eulerRotation: Qt.vector3d(
                        14 * creature.fold - 0.5 * creature.pose.pitch,
                        0,
                        5 * Math.sin(creature.beat * 0.5 - 1.2)
                    )
                }
                Mouth { visible: shape !== null && !head.visible }
                Joint {
                    readonly property real billow: 1 + 0.015 * creature.trail + 0.2 * creature.pose.spread

                    joint: "train"
                    scale: Qt.vector3d(billow, 1, billow)
                    eulerRotation.y: creature.trail
                }
                Joint { joint: "left"; eulerRotation: Qt.vector3d(0, -creature.wrap, creature.flap) }
                Joint { joint: "right"; eulerRotation: Qt.vector3d(0, creature.wrap, -creature.flap) }
                Joint {
                    joint: "tail"
                    eulerRotation: Qt.vector3d(
                        -creature.pose.pitch * 0.6,
                        Math.sign(creature.heading) * creature.gait.curl
                            + creature.gait.wag * Math.sin(creature.beat * creature.gait.wagRate - 1),
                        0
                    )

                    Joint {
                        joint: "tip"
                        scale.y: 1 + 0.1 * Math.sin(creature.time * 11)
                        eulerRotation.z: 16 * Math.sin(creature.beat * creature.gait.wagRate - 2)
                    }
                }
            }
        }

        Decal {
            position: Qt.vector3d(0, 1.45, 1.3)
            eulerRotation.x: -18
            visible: creature.guardBlend > 0
            radius: 1.9 * creature.guardBlend
            picture: Qt.resolvedUrl("../Scene/sprites/aura.svg")
            tint: PocketSkin.guardAura
        }
    }
}
