import QtQuick

// Fills its parent and scales its children by Viewport.zoom. Its width and height are before scaling.
Item {
    readonly property bool portrait: height > width
    readonly property bool narrow: width < 620
    readonly property bool low: height < 520

    objectName: "hud"
    width: parent.width / scale
    height: parent.height / scale
    scale: Viewport.zoom
    transformOrigin: Item.TopLeft
}
