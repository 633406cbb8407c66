import QtQuick

// Springs a scale back to 1 at each `restart`, to draw the eye to a change.
NumberAnimation {
    running: false
    to: 1
    duration: Theme.slow
    easing.type: Easing.OutBack
}
