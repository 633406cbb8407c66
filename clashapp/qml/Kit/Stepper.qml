pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts

// A number from `lowest` to `highest`, in words between two arrows.
RowLayout {
    id: stepper

    required property int value
    required property int highest
    property int lowest
    // Past either end it goes on at the other.
    property bool wraps
    property alias size: words.size
    property alias text: words.text
    property alias lowerText: lower.text
    property alias higherText: higher.text

    signal stepped(value: int)

    component Arrow: IconButton {
        required property int by
        required property int beyond
        readonly property bool atEnd: stepper.value + by < stepper.lowest || stepper.value + by > stepper.highest

        takesEveryTap: true
        opacity: atEnd && !stepper.wraps ? 0.35 : 1
        Accessible.description: words.text
        onActivated: stepper.stepped(!atEnd ? stepper.value + by : stepper.wraps ? beyond : stepper.value)
    }

    Arrow { id: lower; drawing: "left"; by: -1; beyond: stepper.highest }
    Caption { id: words; strong: true; size: Theme.largeText; color: Theme.skin.heading }
    Arrow { id: higher; drawing: "right"; by: 1; beyond: stepper.lowest }
}
