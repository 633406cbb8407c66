import QtQuick

// Animates each change of a property briefly, as for a hover or a press.
Behavior {
    NumberAnimation { duration: Theme.quick }
}
