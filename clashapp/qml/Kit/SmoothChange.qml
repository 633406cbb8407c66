import QtQuick

// Eases a property to each new value.
Behavior {
    NumberAnimation { duration: Theme.smooth; easing.type: Easing.OutCubic }
}
