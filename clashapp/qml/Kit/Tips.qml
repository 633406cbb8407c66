pragma Singleton
import QtQuick

// The state of the window's one tooltip.
QtObject {
    // The open game's explanations, by term.
    property var glossary: ({})
    // The Tip under the pointer, and the Tip being shown.
    property Item hovered
    property Item shown
    // A finger has opened the tip, which then outlasts the touch.
    property bool byTouch
    // The press under way has opened a tip, and so must not also count as a tap.
    property bool longPressed
    // The game's message line, which no tip may cover.
    property Item messageLine

    function showByTouch(tip: Item): void {
        shown = tip;
        byTouch = true;
    }

    onShownChanged: byTouch = false
}
