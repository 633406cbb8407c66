import QtQuick
import QtQuick.Templates as T

// A vertical Flickable that scrolls only when its content overflows, and keeps the focused control in
// view.
Flickable {
    id: scroller

    readonly property Item focused: Window.activeFocusItem
    readonly property bool overflows: contentHeight > height + 1

    function scrollTo(top: real): void {
        contentY = Math.max(0, Math.min(top, contentHeight - height));
    }

    function step(down: int): void {
        scrollTo(contentY + down * 90);
    }

    function startsAboveView(item: Item): bool {
        return item.mapToItem(scroller, 0, 0).y < 0;
    }

    function isAncestorOf(item: Item): bool {
        return item !== null && (item === contentItem || isAncestorOf(item.parent));
    }

    // The enclosing accessible group of a control, if the group fits in view. Scrolling to the group
    // also shows the control's label, and avoids scrolling again as the focus moves within it.
    function groupOf(item: Item): Item {
        if (item === contentItem || item.height > height)
            return null;
        return item.Accessible.role === Accessible.Grouping ? item : groupOf(item.parent);
    }

    function reveal(item: Item): void {
        const top = item.mapToItem(contentItem, 0, 0).y - 6;
        const least = top + item.height + 12 - height;
        scrollTo(least <= 6 ? 0 : Math.min(top, Math.max(contentY, least)));
    }

    function revealFocus(): void {
        if (overflows && isAncestorOf(focused) && focused.height < height)
            reveal(groupOf(focused) ?? focused);
    }

    contentWidth: width
    interactive: overflows
    clip: overflows
    boundsBehavior: Flickable.StopAtBounds
    flickableDirection: Flickable.VerticalFlick

    onFocusedChanged: revealFocus()
    // The on-screen keyboard opens after its field has taken the focus.
    onHeightChanged: {
        if (Viewport.keyboardHeight > 0)
            revealing.restart();
    }

    DeferredCall { id: revealing; onTriggered: scroller.revealFocus() }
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
        Accessible.name: qsTr("Scroll", "name of a scroll bar")

        contentItem: Rectangle {
            radius: 2
            color: Qt.alpha(Theme.skin.muted, 0.5)
        }
    }
}
