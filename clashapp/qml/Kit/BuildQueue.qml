pragma Singleton
import QtQuick

// Builds the Deferred screens, one at a time with frames between them.
Timer {
    property var waiting: []

    function add(loader: Loader): void {
        waiting = [...waiting, loader];
    }
    function remove(loader: Loader): void {
        waiting = waiting.filter(other => other !== loader);
    }

    interval: 250
    repeat: true
    running: waiting.length > 0 && Backend.isSettled
    onTriggered: {
        const next = waiting[0];
        remove(next);
        next.active = true;
    }
}
