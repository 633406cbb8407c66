import QtQuick

// A number that counts to its new value.
Label {
    property real value
    property string format: "%1"
    property real shown: value

    text: format.arg(Theme.figure(shown))
    strong: true
    font.features: ({tnum: 1})
    Accessible.name: format.arg(Theme.figure(value))

    Behavior on shown {
        NumberAnimation {
            duration: Theme.slow
            easing.type: Easing.OutCubic
        }
    }
}
