import QtQuick
import QtQuick.Layouts

// Shows a game's hints one at a time, centred above this item's top edge. It takes no input.
Item {
    id: bar

    default property list<Hint> hints
    // In the window's coordinates. A hint that gives way goes no higher.
    property real ceiling
    property Hint shown
    property Hint faded
    readonly property bool clear: visible && !Backend.watching && DialogStack.count === 0 && Backend.preferences.hints
    readonly property list<Hint> due: clear ? hints.filter(hint => hint.due) : []

    function showNext(): void {
        shown = due.find(hint => Backend.preferences.takeHint(hint.hintId)) ?? null;
        faded = shown ?? faded;
        if (shown)
            Feedback.speechRequested(shown.text);
    }

    onDueChanged: {
        if (!due.includes(shown)) {
            shown = null;
            showDelay.restart();
        }
    }

    // A player who already knows what to do has done it before the hint comes.
    Timer {
        id: showDelay

        interval: 900
        running: true
        onTriggered: bar.showNext()
    }
    Timer {
        interval: 9000
        running: bar.shown !== null && !Tips.shown
        onTriggered: {
            bar.shown = null;
            showDelay.restart();
        }
    }

    Panel {
        objectName: "hint"
        x: Math.round((bar.width - width) / 2)
        y: (visible ? ClearAreas.detour(bar, Qt.rect(x, -height, width, height), false, bar.ceiling).y : 0) - height
        width: row.width + 20
        height: Math.max(22, row.height) + 8
        radius: 14
        visible: opacity > 0
        opacity: bar.shown && !Tips.shown ? 1 : 0
        color: Theme.tooltip
        border.color: Theme.ink

        Behavior on opacity {
            NumberAnimation { duration: Theme.smooth }
        }

        RowLayout {
            id: row

            anchors.centerIn: parent
            width: Math.min(implicitWidth, bar.width - 28, 460)
            spacing: 6

            Emoji { text: "💡" }
            Paragraph { text: bar.faded?.text ?? ""; size: Theme.smallText + 1; color: Theme.ink }
            KeyCap { action: bar.faded?.action ?? "" }
        }
    }
}
