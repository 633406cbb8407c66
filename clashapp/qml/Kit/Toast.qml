import QtQuick
import QtQuick.Templates as T

// Passing news, one at a time, above dialogs too. It takes no input.
Item {
    id: toast

    property list<string> waiting
    // A game's own news is of no use once it has closed.
    property list<string> fleeting

    function showFleeting(text: string): void {
        fleeting.push(text);
        show(text);
    }

    function dropFleeting(): void {
        showing.stop();
        waiting = waiting.filter(text => !fleeting.includes(text));
        fleeting = [];
        showing.running = waiting.length > 0;
    }

    function show(text: string): void {
        if (!waiting.includes(text))
            waiting.push(text);
        Shell.spoken(text);
        showing.start();
    }

    parent: T.Overlay.overlay
    anchors.fill: parent
    z: 10
    visible: showing.running

    Hud {
        Panel {
            id: panel

            anchors.horizontalCenter: parent.horizontalCenter
            y: Shell.insets.top + 4 + 8 * opacity
            width: label.width + 2 * Theme.padding
            height: label.height + 22
            color: Theme.skin.dialog
            border.color: Theme.skin.heading

            Label {
                id: label

                objectName: "toast"
                anchors.centerIn: parent
                width: Math.min(implicitWidth, 520, Shell.width - 56)
                text: toast.waiting[0] ?? ""
                wrapMode: Text.Wrap
                horizontalAlignment: Text.AlignHCenter
                Accessible.role: Accessible.AlertMessage
            }
        }
    }

    SequentialAnimation {
        id: showing

        onFinished: {
            toast.waiting.shift();
            if (toast.waiting.length)
                Qt.callLater(start);
        }

        NumberAnimation { target: panel; property: "opacity"; from: 0; to: 1; duration: Theme.quick }
        PauseAnimation { duration: 1200 + 50 * label.text.length }
        NumberAnimation { target: panel; property: "opacity"; to: 0; duration: Theme.smooth }
    }
}
