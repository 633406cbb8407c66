import QtQuick

// An item that knows its size class. Exactly one of `wide`, `sideways` and `tall` holds.
Item {
    // The least size that has room for a desktop's layout.
    readonly property size wideSize: Qt.size(1000, 600)
    readonly property bool wide: !tall && width >= wideSize.width && height >= wideSize.height
    // Wide, but with less height than the wide layouts are made for.
    readonly property bool shallow: wide && height < 680
    // A phone on its side, or a small window of that shape.
    readonly property bool sideways: !tall && !wide
    readonly property bool tall: height >= width
    // As little width as an upright phone has, as little height as one on its side, or either.
    readonly property bool narrow: width < 620
    readonly property bool low: height < 520
    readonly property bool compact: narrow || low
}
