import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T

// A modal panel whose content scrolls. It covers the window, so no tap falls through it,
// not even while it fades.
T.Dialog {
    id: dialog

    property real preferredWidth: 460
    property bool fullHeight
    // Set on a dialog that covers most of the window. On low quality, the scene behind it then stops
    // animating.
    property bool coversScene
    // Set on a dialog that opens by itself as a battle ends. Keys meant for the battle do not close it.
    property bool showsResult
    property string announcement: title
    property bool reportedOpen
    property bool isClosing
    // Qt first gives the focus to whatever had it last time.
    property Item leftoverFocus
    property Item firstFocus: closeButton
    property alias toolbar: toolbar.data
    // These stay in place while the body scrolls: one above it, and one to its right.
    property alias tabBar: tabBar.data
    property alias aside: aside.data
    property real asideWidth
    property alias actions: actions.data
    default property alias body: column.data
    readonly property real bodyWidth: column.width
    readonly property bool narrow: hud.narrow
    readonly property bool low: hud.low
    readonly property bool compact: hud.compact

    function reportToStack(open: bool): void {
        reportedOpen = open;
        Tips.shown = null;
        DialogStack.contents = [...DialogStack.contents.filter(other => other !== content), ...open ? [content] : []];
        if (coversScene)
            DialogStack.sceneCovered = open;
    }

    function scrollTo(part: Item): void {
        scroller.scrollTo(part?.y ?? 0);
    }

    parent: T.Overlay.overlay
    width: Viewport.width
    height: Viewport.height
    leftPadding: Viewport.insets.left
    topPadding: Viewport.insets.top
    rightPadding: Viewport.insets.right
    bottomPadding: Math.max(Viewport.insets.bottom, Viewport.keyboardHeight)
    modal: true
    dim: false
    focus: true
    closePolicy: T.Popup.NoAutoClose
    onAboutToShow: {
        isClosing = false;
        scroller.contentY = 0;
        if (showsResult)
            InputState.hotkeys.guardResult(true);
    }
    onVisibleChanged: {
        if (reportedOpen !== visible)
            reportToStack(visible);
    }
    Component.onDestruction: {
        if (reportedOpen)
            reportToStack(false);
    }
    onAboutToHide: {
        isClosing = true;
        DoubleTapFilter.noteClosingDialog();
        if (showsResult)
            InputState.hotkeys.guardResult(false);
    }
    onActiveFocusChanged: leftoverFocus = Viewport.window.activeFocusItem
    onOpened: {
        // A quick player has moved the focus during the fade.
        const focused = Viewport.window.activeFocusItem;
        if (!(activeFocus && focused?.activeFocusOnTab && focused !== leftoverFocus))
            firstFocus?.forceActiveFocus();
        Feedback.speechRequested(announcement);
    }

    enter: Transition {
        NumberAnimation { property: "opacity"; from: 0; to: 1; duration: Theme.quick }
    }
    exit: Transition {
        NumberAnimation { property: "opacity"; to: 0; duration: Theme.quick }
    }

    background: Rectangle {
        color: Theme.scrim
    }

    contentItem: Item {
        id: content

        // A dialog under another does not change, so it is drawn from a cached layer.
        layer.enabled: dialog.coversScene && DialogStack.sceneFrozen && DialogStack.top !== content

        Connections {
            target: DialogStack

            function onCloseAllRequested(): void {
                const fade = dialog.exit;
                dialog.exit = null;
                dialog.close();
                dialog.exit = fade;
            }
        }

        FocusNavigator { first: () => dialog.firstFocus; scrollArea: scroller }
        Shortcut {
            sequences: ["Escape", "Back", "Cancel"]
            enabled: dialog.visible
            autoRepeat: false
            onActivated: dialog.close()
        }

        Hud {
            id: hud

            // A second press during the fade would buy, or give up, a second time.
            enabled: !dialog.isClosing

            Panel {
                id: panel

                readonly property real margin: Viewport.crampedByKeyboard ? 2 : hud.compact ? Theme.gap : 24
                readonly property real padding: Viewport.crampedByKeyboard ? 8 : hud.compact ? 12 : 22
                readonly property real maximumHeight: hud.height - 2 * margin

                objectName: "dialogPanel"
                anchors.centerIn: parent
                width: Math.min(dialog.preferredWidth, hud.width - 2 * margin)
                height: dialog.fullHeight ? maximumHeight : Math.min(maximumHeight, frame.implicitHeight + 2 * padding)
                radius: 24
                color: Theme.skin.dialog
                border.color: Qt.alpha(Theme.skin.heading, 0.55)
                border.width: 2
                scale: 0.92 + 0.08 * dialog.opacity

                ColumnLayout {
                    id: frame

                    anchors.fill: parent
                    anchors.margins: panel.padding
                    spacing: Theme.gap

                    RowLayout {
                        visible: !Viewport.crampedByKeyboard

                        Heading {
                            Layout.fillWidth: true
                            text: dialog.title
                            size: hud.compact ? 22 : Theme.titleText
                            wrapMode: Text.Wrap
                        }
                        RowLayout {
                            id: toolbar

                            Layout.fillWidth: false
                        }
                        IconButton {
                            id: closeButton

                            text: qsTr("Close", "verb")
                            drawing: "close"
                            onActivated: dialog.close()
                        }
                    }

                    RowLayout {
                        id: tabBar

                        Layout.fillHeight: false
                        visible: children.length > 0
                    }

                    Item {
                        Layout.fillWidth: true
                        Layout.fillHeight: true
                        implicitHeight: scroller.contentHeight

                        Scroller {
                            id: scroller

                            x: -10
                            width: column.width + 20
                            height: parent.height
                            contentHeight: column.implicitHeight + 12

                            ColumnLayout {
                                id: column

                                x: 10
                                y: 6
                                width: panel.width - 2 * panel.padding - (aside.width ? aside.width + 16 : 0)
                                spacing: 12
                            }
                        }
                        Item {
                            id: aside

                            x: parent.width - width
                            width: dialog.asideWidth
                            height: parent.height
                        }
                    }

                    GridLayout {
                        id: actions

                        visible: children.length > 0 && !Viewport.crampedByKeyboard
                        columns: hud.narrow ? 2 : -1
                        columnSpacing: Theme.gap
                        rowSpacing: Theme.gap
                    }
                }
            }
        }
    }
}
