pragma ComponentBehavior: Bound

import QtQuick
import Fight

// The touch controls: a triangle of three buttons for each thumb. Tournament rules add three more above
// the right one.
TouchPad {
    id: pad

    required property bool tournament
    readonly property real size: Math.min(72, width / 5.9)
    // A wide, low window has its buttons in one row, clear of the fighters.
    readonly property bool singleRow: width > 8 * size

    height: size * ((singleRow ? 1.35 : 2.3) + (tournament ? 1 : 0))

    component PadButton: TouchButton {
        // Two positions, for the single row and for the triangle, in button widths from the side and the bottom.
        required property var places
        property bool fromRight
        readonly property var place: places[pad.singleRow ? 0 : 1]
        readonly property real inset: pad.size * (0.72 + 1.12 * place[0])

        centre: Qt.point(fromRight ? pad.width - inset : inset, pad.height - pad.size * (0.72 + 0.98 * place[1]))
        width: pad.size
    }
    component AttackButton: PadButton { fromRight: true; tint: StreetSkin.attackButton }

    PadButton { action: "left"; places: [[0, 0], [0, 0]] }
    PadButton { action: "right"; places: [[1, 0], [1, 0]] }
    PadButton { action: "jump"; places: [[2, 0], [0.5, 1]] }
    AttackButton { action: "punch"; places: [[2, 0], [1, 0]]; text: qsTr("Punch", "on a small round button") }
    AttackButton { action: "kick"; places: [[1, 0], [0, 0]]; text: qsTr("Kick", "on a small round button") }
    AttackButton {
        action: "special"
        text: qsTr("Special", "special move, on a small round button")
        places: [[0, 0], [0.5, 1]]
        tint: pad.fighter.cooldown ? StreetSkin.rechargingButton : StreetSkin.specialButton
    }
    AttackButton {
        action: "special2"
        text: qsTr("Special 2", "the second special move, on a small round button")
        places: [[0, 1], [1, 2]]
        visible: pad.tournament
        tint: pad.fighter.secondCooldown ? StreetSkin.rechargingButton : StreetSkin.specialButton
    }
    AttackButton {
        action: "throw"
        text: qsTr("Throw", "on a small round button")
        places: [[2, 1], [1.5, 1]]
        visible: pad.tournament
    }
    AttackButton {
        action: "super"
        text: qsTr("Super", "super move, on a small round button")
        places: [[1, 1], [0, 2]]
        visible: pad.tournament
        tint: pad.fighter.meter < 1 ? StreetSkin.rechargingButton : StreetSkin.specialButton
    }
}
