import QtQuick

// `restart` triggers it once control returns to the event loop. Unlike Qt.callLater, it is cancelled
// when its screen closes.
Timer {
    interval: 0
}
