pragma Singleton
import QtQuick

// Keeps enlarged text from breaking inside a word. It acts after a layout, as a binding would loop.
Timer {
    readonly property var waiting: new Set()
    readonly property FontMetrics metrics: FontMetrics {}

    function check(label: var): void {
        waiting.add(label);
        start();
    }

    interval: 0
    onTriggered: {
        // A label that has been destroyed has no text. Chinese breaks anywhere.
        const labels = [...waiting].filter(label => label?.text);
        waiting.clear();
        for (const label of labels) {
            metrics.font = Qt.font({family: label.font.family, weight: label.font.weight, pixelSize: 100});
            const widest = Math.max(1, ...label.text.split(/[\s\u3000-\u9fff-]/).map(word => metrics.advanceWidth(word)));
            const room = label.width - label.leftPadding - label.rightPadding;
            label.wordFit = label.implicitWidth <= label.width && label.lineCount === 1 && label.width - label.implicitWidth < 1
                ? label.wordFit : Math.floor(97 * room / widest);
        }
    }
}
