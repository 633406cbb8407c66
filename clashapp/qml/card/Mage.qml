pragma ComponentBehavior: Bound

import QtQuick
import QtQuick3D
import Clash.Models
import Kit
import Scene

// A mage, who breathes, blinks, casts, flinches and falls.
Node {
    id: mage

    required property string mageId
    required property real time
    // 1 faces right, and -1 left.
    required property int side
    property real size: 1
    property bool defeated
    // Only the player's mage has gear. A weapon replaces the arm, and armor the body and the back.
    property Gear gear

    readonly property real beat: time * 2.2 + side
    property real presence: 1
    property real swing
    property real pain
    property real fall: defeated ? 1 : 0

    function arrive(): void {
        arriving.restart();
    }
    function cast(windUp: int): void {
        raising.duration = Theme.paced(windUp);
        casting.restart();
    }
    function flinch(): void {
        flinching.restart();
    }

    component Joint: MeshPart {
        readonly property string worn: (joint === "arm" ? mage.gear?.weapon
            : joint === "body" || joint === "back" ? mage.gear?.armor : "") ?? ""

        figure: `card/${worn || mage.mageId}`
        material: paint
    }

    ModelMaterial {
        id: paint

        flash: Math.max(0, mage.pain * 1.6 - 1)
    }

    FigureShadow {
        position: Qt.vector3d(body.x, 0.03, 0)
        scale: Qt.vector3d(1, 1, 1).times(0.92 * mage.size * mage.presence * (1 - mage.fall * (mage.side < 0 ? 1 : 0.4)))
        figure: `card/${mage.mageId}`
        heading: mage.side * 42
        footprint: 1.5
        tint: CardSkin.mageShadow
    }

    Node {
        id: body

        readonly property real bulk: 0.92 * mage.size
            * Math.max(0.001, Math.min(1, mage.presence * 1.6) * (mage.side < 0 ? 1 - Math.pow(mage.fall, 3) : 1))

        x: mage.side * (0.55 * mage.swing - 0.45 * mage.pain)
        y: 1.2 * Math.abs(1 - mage.presence) + 0.45 * mage.fall
        scale: Qt.vector3d(
            bulk * (1 + 0.1 * mage.pain),
            bulk * (1 + 0.018 * Math.sin(mage.beat) - 0.1 * mage.pain),
            bulk
        )
        eulerRotation: Qt.vector3d(
            13 * mage.swing - 20 * mage.pain - 80 * mage.fall,
            mage.side * (42 + 22 * mage.swing + 360 * (1 - mage.presence)),
            0
        )

        Joint {
            Joint {
                joint: "head"
                eulerRotation: Qt.vector3d(
                    2.5 * Math.sin(mage.beat - 0.8) - 16 * mage.pain,
                    5 * Math.sin(mage.time * 0.7) - mage.side * 8,
                    3 * Math.sin(mage.time * 1.1)
                )

                Joint {
                    joint: "eyes"
                    scale.y: mage.pain > 0.3 || mage.defeated || (mage.time + mage.side + 2) % 3.7 < 0.12 ? 0.2 : 1
                }
            }
            Joint {
                joint: "arm"
                eulerRotation: Qt.vector3d(3 * Math.sin(mage.beat - 0.5) + 42 * mage.swing, 0, -mage.side * 4)
                offset.y: 0.3 * Math.abs(mage.swing)
            }
            Joint {
                joint: "hand"
                eulerRotation: Qt.vector3d(
                    5 * Math.sin(mage.beat - 1.2),
                    0,
                    -mage.side * (30 * mage.pain + 25 * Math.abs(mage.swing))
                )
            }
            Joint {
                joint: "back"
                eulerRotation: Qt.vector3d(
                    5 + 4 * Math.sin(mage.beat - 1.6) + 18 * Math.abs(mage.swing),
                    4 * Math.sin(mage.time * 1.4),
                    0
                )
            }
            Joint {
                joint: "orbit"
                eulerRotation.y: mage.time * 55
                offset.y: 0.12 * Math.sin(mage.beat)
            }
        }
    }

    Behavior on fall {
        enabled: mage.fall < 0.01

        NumberAnimation { duration: Theme.paced(750); easing.type: Easing.OutQuad }
    }
    NumberAnimation on presence {
        id: arriving

        running: false
        from: 0
        to: 1
        duration: Theme.slow
        easing.type: Easing.OutCubic
    }
    OneShot on pain { id: flinching; from: 1; to: 0; duration: Theme.feedbackTime(420) }
    SequentialAnimation on swing {
        id: casting

        running: false

        NumberAnimation { id: raising; to: -0.6; easing.type: Easing.OutQuad }
        NumberAnimation { to: 1; duration: Theme.paced(90) }
        NumberAnimation { to: 0; duration: Theme.paced(420); easing.type: Easing.InOutCubic }
    }
}
