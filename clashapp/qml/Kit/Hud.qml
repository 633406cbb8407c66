import QtQuick

// Fills its parent and scales its children by Viewport.zoom. Its width and height are before scaling.
ResponsiveItem {
    objectName: "hud"
    width: parent.width / scale
    height: parent.height / scale
    scale: Viewport.zoom
    transformOrigin: Item.TopLeft
}
