import QtQuick

// Takes a property from 0 to 1, once for each `restart`.
NumberAnimation {
    running: false
    from: 0
    to: 1
}
