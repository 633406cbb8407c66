import QtQuick
import QtQuick.Layouts

// A number from 0 to `highest`, in words between two arrows.
RowLayout {
    id: stepper

    required property int value
    required property int highest
    property alias text: words.text
    property alias lowerText: lower.text
    property alias higherText: higher.text

    signal stepped(value: int)

    component Arrow: IconButton {
        required property bool leads

        takesEveryTap: true
        opacity: leads ? 1 : 0.35
    }

    Arrow { id: lower; drawing: "left"; leads: stepper.value > 0; onActivated: stepper.stepped(stepper.value - leads) }
    Caption { id: words; strong: true; size: Theme.largeText; color: Theme.skin.heading }
    Arrow { id: higher; drawing: "right"; leads: stepper.value < stepper.highest; onActivated: stepper.stepped(stepper.value + leads) }
}
