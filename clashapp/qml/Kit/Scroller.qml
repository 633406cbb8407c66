import QtQuick
import QtQuick.Templates as T

// Scrolls only when it must, and keeps the focused control in view.
Flickable {
    id: scroller

    readonly property Item focused: Window.activeFocusItem
    readonly property bool overflows: contentHeight > height + 1

    function scrollTo(top: real): void {
        contentY = Math.max(0, Math.min(top, contentHeight - height));
    }

    function holds(item: Item): bool {
        return item !== null && (item === contentItem || holds(item.parent));
    }

    contentWidth: width
    interactive: overflows
    clip: overflows
    boundsBehavior: Flickable.StopAtBounds
    flickableDirection: Flickable.VerticalFlick

    onFocusedChanged: {
        if (overflows && holds(focused) && focused.height < height) {
            const top = focused.mapToItem(contentItem, 0, 0).y - Theme.gap;
            const bottom = top + focused.height + 2 * Theme.gap;
            scrollTo(Math.min(top, Math.max(contentY, bottom - height)));
        }
    }

    Shortcut {
        sequence: "PgDown"
        enabled: scroller.overflows && scroller.visible
        onActivated: scroller.scrollTo(scroller.contentY + scroller.height * 0.8)
    }
    Shortcut {
        sequence: "PgUp"
        enabled: scroller.overflows && scroller.visible
        onActivated: scroller.scrollTo(scroller.contentY - scroller.height * 0.8)
    }

    T.ScrollBar.vertical: T.ScrollBar {
        width: 8
        padding: 2
        minimumSize: 0.1
        visible: scroller.overflows
        Accessible.name: "Scroll"

        contentItem: Rectangle {
            radius: 2
            color: Qt.alpha(Theme.skin.muted, 0.5)
        }
    }
}
