pragma ComponentBehavior: Bound

import QtQuick
import Scene

// Renders each species once, off screen, when a SpeciesPortrait first needs it.
Item {
    id: renderer

    readonly property var portraits: ({})

    function portraitOf(species: string): Item {
        if (species && !portraits[species])
            portraits[species] = sitting.createObject(renderer, {species});
        return portraits[species] ?? null;
    }

    visible: false

    Component {
        id: sitting

        Portrait {
            id: portrait

            required property string species

            width: 128
            height: 128
            focusHeight: 1.85
            span: 3.3

            Creature {
                species: portrait.species
                heading: 24
                grounded: false
            }
        }
    }
}
