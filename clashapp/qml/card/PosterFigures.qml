import QtQuick
import Scene

Portrait {
    focusHeight: 1.75
    span: 4.9

    Mage { x: 1.15; z: -1.4; y: 0.3; mageId: "banker"; side: -1; time: 0; eulerRotation.y: 18 }
    Mage { x: -0.95; mageId: "hero"; side: 1; time: 0; eulerRotation.y: -16 }
    Pet { x: 0.9; z: 1.1; petId: "coin_fox"; time: 2.4 }
}
