import QtQuick
import Kit

// One screen's HUD over the arena, in one of three layouts: wide, sideways or tall.
ResponsiveItem {
    id: screen

    required property PortraitRenderer renderer
    // The area that its panels leave free for the creatures, and the control to focus first.
    property rect sceneArea
    property Item first
    property alias buttons: topButtons.data
    readonly property alias topBar: topButtons
    readonly property real margin: wide ? Math.max(14, Math.round((width - 1252) / 2)) : 6

    anchors.fill: parent

    GameButtons {
        id: topButtons
        x: screen.margin
        y: screen.wide ? 12 : 4
        z: 1
        spacing: screen.wide ? 6 : 2
    }
}
