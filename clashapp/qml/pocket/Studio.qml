pragma ComponentBehavior: Bound

import QtQuick
import Clash.Models
import Scene

// Renders each species once, out of sight, for every Likeness to show.
Item {
    id: studio

    required property Rows roster
    property var sitters: ({})

    visible: false

    Repeater {
        model: studio.roster

        Portrait {
            id: portrait

            required property string species

            width: 128
            height: 128
            focusHeight: 1.85
            span: 3.3
            Component.onCompleted: studio.sitters = Object.assign({[species]: portrait}, studio.sitters)

            Creature {
                species: portrait.species
                heading: 24
                grounded: false
            }
        }
    }
}
