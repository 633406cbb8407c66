pragma Singleton
import QtQuick

// The open dialogs. Each Dialog reports itself.
QtObject {
    // Their content items, the top one last.
    property list<Item> contents
    readonly property int count: contents.length
    readonly property Item top: contents[contents.length - 1] ?? null
    // One of them covers most of the window. On low quality, the scene behind it then stops animating.
    property bool sceneCovered
    readonly property bool sceneFrozen: sceneCovered && !Backend.highQuality

    signal closeAllRequested
}
