import QtQuick
import Kit

// A button in a screen's top bar.
Button {
    readonly property real mostTextGrowth: 1

    size: Theme.bodyText
    horizontalPadding: Viewport.width / Viewport.zoom < 700 ? 9 : 16
}
