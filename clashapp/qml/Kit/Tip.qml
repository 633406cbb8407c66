import QtQuick

// Explains its parent, under a resting pointer or a long press.
Item {
    id: tip

    // A word of the open game's glossary.
    property string term
    property string text: Shell.glossary[term] ?? ""

    objectName: "tip"
    anchors.fill: parent
    visible: text !== ""

    HoverHandler {
        acceptedDevices: PointerDevice.Mouse | PointerDevice.TouchPad | PointerDevice.Stylus
        onHoveredChanged: {
            if (hovered || Shell.pointedAt === tip)
                Shell.pointedAt = hovered ? tip : null;
        }
    }
    TapHandler {
        acceptedDevices: PointerDevice.TouchScreen | PointerDevice.Stylus
        longPressThreshold: 0.45
        onLongPressed: {
            Shell.heldForTip = true;
            Shell.explained = tip;
        }
    }
}
