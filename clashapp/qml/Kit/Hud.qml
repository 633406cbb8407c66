import QtQuick

// Covers its parent, magnified on large windows. Its own size is in layout units.
Item {
    readonly property bool portrait: height > width
    readonly property bool narrow: width < 620
    readonly property bool low: height < 520

    width: parent.width / scale
    height: parent.height / scale
    scale: Shell.zoom
    transformOrigin: Item.TopLeft
}
