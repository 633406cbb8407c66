import QtQuick

// A tooltip for its parent, shown by TipBubble on hover or a long press.
Item {
    id: tip

    // The key of this tip's text in the open game's glossary.
    property string term
    property string text: Tips.glossary[term] ?? ""
    // Shown in place of the text. Each has a `title`, a `text`, and perhaps a `picture`.
    property var notes: []
    // For a parent that a tap does nothing else to.
    property bool showsOnTap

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
        enabled: tip.showsOnTap
        acceptedDevices: PointerDevice.Mouse | PointerDevice.TouchPad
        onTapped: Tips.shown = tip
    }

    TapHandler {
        acceptedDevices: PointerDevice.TouchScreen | PointerDevice.Stylus
        longPressThreshold: 0.45
        onTapped: {
            if (tip.showsOnTap)
                Tips.shown = tip;
        }
        onLongPressed: {
            Tips.longPressed = true;
            Tips.shown = tip;
        }
    }
}
