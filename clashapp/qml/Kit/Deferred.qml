import QtQuick

// A screen that is built when it is first needed, or else in its turn once the page has been drawn.
Loader {
    id: deferred

    required property bool needed

    anchors.fill: parent
    active: needed
    visible: needed
    onNeededChanged: active = true
    Component.onCompleted: {
        // This ends the binding, so that what has been built stays.
        active = needed;
        BuildQueue.add(deferred);
    }
    Component.onDestruction: BuildQueue.remove(deferred)
}
