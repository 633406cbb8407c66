pragma ComponentBehavior: Bound

import QtQuick
import QtQuick3D
import ".."

// A squad that stands side by side on the platform.
Node {
    id: lineup

    required property real time
    required property BattleParticles particles
    // Either a list of species, or rows that have a `species`.
    property alias squad: members.model

    // A slot of -1 is the whole squad.
    function cheer(slot: int, spray: string): void {
        for (let index = 0; index < members.count; index++) {
            if (slot < 0 || slot === index) {
                const member = members.objectAt(index) as Creature;
                member.play("cheer");
                particles.play(spray, member.position.plus(Qt.vector3d(0, 1.6, 0.5)));
            }
        }
    }

    Repeater3D {
        id: members

        Creature {
            required property int index
            required property var model
            readonly property real across: index - (members.count - 1) / 2

            x: 2.9 * across
            z: 1.3 - 0.7 * Math.abs(across)
            heading: across > 0 ? -30 : across < 0 ? 36 : 16
            species: model.species ?? model.modelData ?? ""
            time: lineup.visible ? lineup.time + 0.7 * index : 0
        }
    }
}
