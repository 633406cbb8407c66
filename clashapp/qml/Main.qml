pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Templates as T
import Clash.Shell
import Kit
import "Kit/spatial.mjs" as Spatial

Window {
    id: window

    required property Shell shell
    readonly property GameHost host: shell.gameHost
    readonly property QtObject game: host.game
    // The request that waits for the player to leave a fight: "link", "replay", "game" or "device", and the title of its game.
    property string waitingKind
    property string waitingGame
    property Field typedField
    property string leftGame
    // Set by WindowController.
    property bool inBackground
    property bool idle
    // The on-screen keyboard. Other systems give it in other coordinates, and move windows aside.
    property rect keyboard: Qt.platform.os === "android" ? InputMethod.keyboardRectangle : Qt.rect(0, 0, 0, 0)
    readonly property Preferences preferences: shell.preferences
    readonly property Page page: pageLoader.item as Page
    readonly property string leavingLoses: page?.leavingLoses ?? ""
    readonly property GhostBar ghost: (game as GameController)?.ghost ?? null
    readonly property bool hasGhost: Boolean(ghost?.name)

    // Deferred, because leaving destroys the button whose handler is still running.
    function leave(): void {
        Qt.callLater(host.showLauncher);
    }

    function loadGhostStrip(): void {
        if (hasGhost && !ghostStrip.item)
            ghostStrip.setSource("GhostStrip.qml", {ghost: ghost});
    }

    function fetchGlossary(): void {
        Tips.glossary = shell.handbook.glossary(host.gameId);
    }

    //: The window's title. %1 is the open game's title.
    title: host.gameTitle ? qsTr("%1 – Clash Arcade").arg(host.gameTitle) : "Clash Arcade"
    color: Theme.skin.backdrop
    minimumWidth: 320
    minimumHeight: 320
    // An online match may end while the question is open.
    onLeavingLosesChanged: leaveGame.close()
    onHasGhostChanged: loadGhostStrip()
    // For Qt's own file dialog, where the system has none.
    palette {
        window: Theme.skin.dialog
        base: Theme.skin.backdrop
        button: Theme.skin.control
        light: Theme.skin.control
        midlight: Theme.skin.control
        mid: Theme.skin.control
        dark: Theme.skin.muted
        highlight: Theme.skin.primaryShade
        windowText: Theme.skin.text
        text: Theme.skin.text
        buttonText: Theme.skin.text
    }

    Binding { target: Backend; property: "shell"; value: window.shell }
    Binding { target: Viewport; property: "window"; value: window }
    Binding { target: Viewport; property: "textScale"; value: window.preferences.textScale / 100 }
    Binding { target: Viewport; property: "insets"; value: window.contentItem.SafeArea.margins }
    Binding { target: Viewport; property: "keyboard"; value: window.keyboard }
    Binding { target: Motion; property: "inBackground"; value: window.inBackground }
    Binding { target: Motion; property: "idle"; value: window.idle }

    // Qt leaves the focus on a control that is hidden, and it would go on taking keys.
    Connections {
        target: window.activeFocusItem

        function onVisibleChanged(): void {
            if (!window.activeFocusItem.visible)
                window.activeFocusItem.focus = false;
        }
    }

    // Moving the pointer ends keyboard mode: hover highlights return, and focus rings hide.
    HoverHandler {
        property point last

        onPointChanged: {
            if (Math.hypot(point.position.x - last.x, point.position.y - last.y) > 4) {
                InputState.keyboardInUse = false;
                InputState.pointerMoved = true;
                last = point.position;
            }
        }
    }

    Connections {
        target: Feedback

        function onSoundRequested(name: string): void {
            window.shell.playSound(name);
        }
        function onSpeechRequested(text: string): void {
            window.shell.notifications.spoken(text);
        }
        function onToastRequested(text: string): void {
            toast.showForGame(text);
        }
    }

    Connections {
        target: Navigation

        function onExitRequested(): void {
            if (window.leavingLoses && !Backend.watching)
                leaveGame.open();
            else
                window.leave();
        }
        // Deferred, because opening a game destroys the button whose handler is still running.
        function onOpenRequested(gameId: string): void {
            Qt.callLater(window.host.open, gameId);
        }
        function onMenuRequested(): void {
            menu.open();
        }
        function onTypingRequested(field: Item): void {
            window.typedField = field as Field;
            onScreenKeyboard.open();
        }
        function onSavedRunsRequested(): void {
            savedRuns.open();
        }
        function onSummaryRequested(shown: bool): void {
            summary.show(shown);
        }
    }

    Connections {
        target: window.shell.replayPlayer

        function onSeekRequested(): void {
            Navigation.summaryRequested(false);
        }
    }

    Connections {
        target: window.shell.hotkeys

        function onUsed(): void {
            InputState.pointerMoved = false;
        }
        function onSkipKeyIgnored(): void {
            toast.showForGame(qsTr("Press Enter to go on."));
        }

        function onPressed(action: string): void {
            const area = DialogStack.top ?? pageLoader;
            const hotkey = Spatial.findAll(area, item => item instanceof Hotkey && item.action === action)[0];
            if (hotkey) {
                hotkey.activated();
                window.shell.hotkeys.accept();
            }
        }
    }

    Connections {
        target: window.host.game

        function onAnnounced(text: string): void {
            toast.showForGame(text);
        }
    }

    Connections {
        target: window.host

        function onLeaving(): void {
            window.leftGame = window.host.gameId;
            toast.dropGameMessages();
            DialogStack.closeAllRequested();
            menu.source = onScreenKeyboard.source = savedRuns.source = summary.source = friendsRun.source = devices.source = ghostStrip.source = pageLoader.source = "";
        }
        function onEntered(): void {
            window.fetchGlossary();
            Qt.callLater(window.loadGhostStrip);
            if (window.host.game)
                pageLoader.setSource(`${window.host.gameFolder}/GameView.qml`, {game: window.host.game});
            else
                pageLoader.setSource("launcher/Launcher.qml", {shell: window.shell, leftGame: window.leftGame});
        }
    }

    Connections {
        target: window.shell

        function onRetranslated(): void {
            toast.reword(text => window.shell.notifications.reword(text));
            window.fetchGlossary();
        }
        function onDialogRequested(name: string): void {
            if (name === "friendsRun") {
                DialogStack.closeAllRequested();
                friendsRun.open();
            } else if (name === "devices") {
                devices.open();
            }
        }
        function onPauseRequested(): void {
            if (DialogStack.count === 0)
                window.page.pauseRequested();
        }
    }

    Connections {
        target: window.shell.notifications

        function onNoticed(text: string): void {
            toast.show(text);
        }
    }

    Connections {
        target: window.shell.requestRouter

        function onWaiting(kind: string, gameTitle: string): void {
            window.waitingGame = gameTitle;
            window.waitingKind = kind;
            leaveForRequest.open();
        }
    }

    LazyDialog {
        id: leaveForRequest

        ConfirmDialog {
            title: window.waitingKind === "link" ? qsTr("A challenge has arrived") : qsTr("Leave the game?")
            text: Theme.sentences([
                window.waitingKind === "device" ? qsTr("Leave this fight, and connect to your other device?") : ({
                    link: qsTr("Leave this fight, and open it in %1?", "a game"),
                    replay: qsTr("Leave this fight, and watch a replay of %1?", "a game"),
                    game: qsTr("Leave this fight, and open %1?", "a game")
                })[window.waitingKind].arg(window.waitingGame),
                window.leavingLoses
            ])
            no: qsTr("Keep fighting")
            yes: window.waitingKind === "link" ? qsTr("Open challenge") : qsTr("Leave", "the game")
            onAgreed: Qt.callLater(window.shell.requestRouter.confirm)
        }
    }

    LazyDialog {
        id: leaveGame

        ConfirmDialog {
            title: qsTr("Leave the game?")
            no: window.page?.stayText || qsTr("Keep fighting")
            yes: qsTr("Leave", "the game")
            onAboutToShow: text = window.leavingLoses
            onAgreed: window.leave()
        }
    }

    DialogLoader { id: menu; file: "launcher/GameMenu.qml"; inputs: () => ({shell: window.shell, page: window.page}) }
    DialogLoader { id: onScreenKeyboard; file: "OnScreenKeyboard.qml"; inputs: () => ({field: Qt.binding(() => window.typedField)}) }
    DialogLoader { id: savedRuns; file: "launcher/SavedRunsDialog.qml"; inputs: () => ({runs: (window.game as GameController).savedRuns}) }
    DialogLoader { id: summary; file: "career/SummaryDialog.qml"; inputs: () => ({summary: window.shell.summary}) }
    DialogLoader { id: friendsRun; file: "career/RunOfferDialog.qml"; inputs: () => ({run: window.shell.friendsRun}) }
    DialogLoader { id: devices; file: "launcher/DevicesDialog.qml"; inputs: () => ({devices: window.shell.devices}) }

    DropArea {
        anchors.fill: parent
        onDropped: drop => {
            if (window.shell.requestRouter.takeLink(drop.text))
                drop.accept(Qt.CopyAction);
            else if (drop.hasUrls && !window.game)
                window.shell.friendsRun.openFile(drop.urls[0]);
        }
    }

    Loader {
        id: pageLoader

        anchors.fill: parent
        anchors.topMargin: ghostStrip.y + (window.hasGhost ? ghostStrip.height : 0)
        anchors.leftMargin: Viewport.insets.left
        anchors.rightMargin: Viewport.insets.right
        anchors.bottomMargin: Viewport.insets.bottom
        focus: true
        onLoaded: window.host.keepGameFor(item)
    }

    Banner {
        id: warning

        objectName: "warning"
        y: Viewport.insets.top
        width: parent.width
        text: window.shell.notifications.warning
    }

    Loader {
        id: replayBar

        parent: T.Overlay.overlay
        y: warning.y + (warning.visible ? warning.height : 0)
        z: 5
        width: window.width
        height: active ? 52 : 0
        active: Backend.watching
        sourceComponent: ReplayBar { replayPlayer: window.shell.replayPlayer }
    }

    Loader {
        id: ghostStrip

        y: replayBar.y + replayBar.height
        width: window.width
        visible: window.hasGhost
    }

    TipBubble {}

    Toast {
        id: toast
    }

    Shortcut {
        sequences: ["Escape", "Back"]
        enabled: window.game !== null || Qt.platform.os === "android"
        autoRepeat: false
        onActivated: window.page.overlaid ? window.page.overlayDismissed() : window.game ? Navigation.exitRequested() : window.close()
    }

    Shortcut {
        sequences: [StandardKey.Paste]
        context: Qt.ApplicationShortcut
        autoRepeat: false
        onActivated: {
            if (!window.shell.requestRouter.pasteLink() && DialogStack.count === 0 && !Backend.watching)
                window.game ? window.page.pasteRequested() : window.shell.friendsRun.pastePicture();
        }
    }

    Shortcut {
        sequences: [StandardKey.Quit, StandardKey.Close]
        context: Qt.ApplicationShortcut
        autoRepeat: false
        onActivated: window.close()
    }

    Shortcut {
        sequences: [StandardKey.FullScreen, "F11"]
        context: Qt.ApplicationShortcut
        autoRepeat: false
        onActivated: window.preferences.fullScreenRequested(!window.preferences.fullScreen)
        // On some desktops F11 is also the standard key, and so is in the list twice.
        onActivatedAmbiguously: activated()
    }
}
