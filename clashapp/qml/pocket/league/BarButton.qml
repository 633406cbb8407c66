import QtQuick
import Kit

// A button in a screen's top bar.
Button {
    size: Theme.bodyText
    horizontalPadding: Viewport.width < 700 ? 9 : 16
}
