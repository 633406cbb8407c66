pragma ComponentBehavior: Bound

import QtQuick
import Clash.Shell
import Kit

// A dialog for a menu's shelves. The chosen entry shows beside them, or in a dialog of its own where
// there is no room.
Dialog {
    id: dialog

    required property ShelfMenu menu
    // See Inspector.
    property Component tools
    // Whether the open page has entries to inspect.
    property bool inspects: true
    readonly property string selected: menu.selected
    readonly property bool roomy: Viewport.width / Viewport.zoom >= 900 && !low

    function inspect(): void {
        const button = (side.item as Inspector)?.firstButton();
        if (roomy && InputState.keyboardInUse && button)
            button.forceActiveFocus();
        // The arrows cannot scroll an inspector that has no button, but they do scroll a dialog.
        else if (!roomy || (InputState.keyboardInUse && sideScroller.overflows))
            closeUp.open();
    }

    preferredWidth: 1140
    fullHeight: true
    coversScene: true
    asideWidth: roomy && inspects ? 350 : 0
    onClosed: menu.close()
    onAboutToHide: closeUp.close()
    onSelectedChanged: sideScroller.scrollTo(0)

    aside: Panel {
        anchors.fill: parent
        visible: dialog.asideWidth > 0
        color: Theme.well

        Scroller {
            id: sideScroller

            anchors.fill: parent
            contentHeight: side.height + 20

            Loader {
                id: side

                x: 12
                y: 10
                width: 326
                active: dialog.asideWidth > 0
                sourceComponent: Inspector { menu: dialog.menu; tools: dialog.tools }
            }
        }
    }

    LazyDialog {
        id: closeUp

        Dialog {
            title: dialog.menu.subject
            preferredWidth: low ? 640 : 400
            onAboutToShow: firstFocus = inspector.firstButton() ?? firstFocus

            Inspector { id: inspector; menu: dialog.menu; tools: dialog.tools; sideways: dialog.low }
        }
    }
}
