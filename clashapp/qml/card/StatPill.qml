import QtQuick
import Kit

// A Pill that bounces when its text changes.
Pill {
    required compact
    property bool ready

    padding: compact ? 5 : 9
    implicitHeight: fontSize + (compact ? 9 : 14)
    Component.onCompleted: ready = true
    onTextChanged: {
        if (ready)
            bump();
    }
}
