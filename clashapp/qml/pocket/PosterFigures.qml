import QtQuick
import Scene

Portrait {
    focusHeight: 1.9
    span: 5.1

    Creature { x: 1.05; y: 1.1; z: -1.6; species: "glimmerboo"; heading: -24; grounded: false }
    Creature { x: -0.6; z: 0.3; species: "emberwing"; heading: 24 }
}
