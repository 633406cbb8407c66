import QtQuick

// A tooltip for its parent, shown by TipBubble on hover or a long press.
Item {
    id: tip

    // The key of this tip's text in the open game's glossary.
    property string term
    property string text: Tips.glossary[term] ?? ""

    objectName: "tip"
    anchors.fill: parent
    visible: text !== ""

    HoverHandler {
        acceptedDevices: PointerDevice.Mouse | PointerDevice.TouchPad | PointerDevice.Stylus
        onHoveredChanged: {
            if (hovered || Tips.hovered === tip)
                Tips.hovered = hovered ? tip : null;
        }
    }
    TapHandler {
        acceptedDevices: PointerDevice.TouchScreen | PointerDevice.Stylus
        longPressThreshold: 0.45
        onLongPressed: {
            Tips.longPressed = true;
            Tips.shown = tip;
        }
    }
}
