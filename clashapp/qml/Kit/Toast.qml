import QtQuick
import QtQuick.Templates as T

// Shows short messages one at a time, above dialogs too. It takes no input.
Item {
    id: toast

    property list<string> queue
    // The messages that came from the open game. They are dropped when it closes.
    property list<string> gameMessages

    function showForGame(text: string): void {
        gameMessages.push(text);
        show(text);
    }

    function dropGameMessages(): void {
        showing.stop();
        queue = queue.filter(text => !gameMessages.includes(text));
        gameMessages = [];
        showing.running = queue.length > 0;
    }

    function reword(reworded: var): void {
        dropGameMessages();
        queue = queue.map(reworded);
    }

    function show(text: string): void {
        if (!queue.includes(text))
            queue.push(text);
        Feedback.speechRequested(text);
        showing.start();
    }

    parent: T.Overlay.overlay
    anchors.fill: parent
    anchors.topMargin: Viewport.insets.top
    anchors.leftMargin: Viewport.insets.left
    anchors.rightMargin: Viewport.insets.right
    z: 10
    visible: showing.running

    Hud {
        id: hud

        Panel {
            id: panel

            anchors.horizontalCenter: parent.horizontalCenter
            // Under a dialog the fight's figures are hidden anyway, so the toast stays at the top.
            y: 12 + (toast.visible && DialogStack.count === 0 ? ClearAreas.detour(hud, Qt.rect(x, 12, width, height), false, 0).y : 0)
            width: label.width + 2 * Theme.padding
            height: label.height + 22
            color: Theme.skin.dialog
            border.color: Theme.skin.heading

            Label {
                id: label

                objectName: "toast"
                anchors.centerIn: parent
                width: Math.min(implicitWidth, 520, toast.width - 56)
                text: toast.queue[0] ?? ""
                wrapMode: Text.Wrap
                horizontalAlignment: Text.AlignHCenter
                Accessible.role: Accessible.AlertMessage
            }
        }
    }

    SequentialAnimation {
        id: showing

        onFinished: {
            toast.queue.shift();
            if (toast.queue.length)
                Qt.callLater(start);
        }

        NumberAnimation { target: panel; property: "opacity"; from: 0; to: 1; duration: Theme.quick }
        PauseAnimation { duration: 1200 + 50 * label.text.length }
        NumberAnimation { target: panel; property: "opacity"; to: 0; duration: Theme.smooth }
    }
}
