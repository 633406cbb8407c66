import QtQuick
import QtQuick.Templates as T

// A tooltip for its parent, shown by TipBubble on hover or a long press.
Item {
    id: tip

    // The key of this tip's text in the open game's glossary.
    property string term
    property string text: Tips.glossary[term] ?? ""
    // Shown in place of the text. Each has a `title`, a `text`, and perhaps a `picture`.
    property var notes: []
    // A finger's tap shows any tip that is not in a button. With this, so does a click, and in a button too.
    property bool showsOnTap

    function isInButton(item: Item): bool {
        return item !== null && (item instanceof T.AbstractButton || isInButton(item.parent));
    }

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
            if (tip.showsOnTap || !tip.isInButton(tip))
                Tips.showByTouch(tip);
        }
        onLongPressed: {
            Tips.longPressed = true;
            Tips.showByTouch(tip);
        }
    }
}
