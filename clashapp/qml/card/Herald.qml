import QtQuick
import Clash.Card
import Kit

// Announces the big moments one after another, in a band across the table. It takes no input.
Item {
    id: herald

    required property CardHud hud
    required property bool compact
    property var queue: []
    property var moment: ({kind: "", title: "", line: ""})
    property real presence
    readonly property color tint: ({fall: Theme.gold, level: CardSkin.you})[moment.kind] ?? Theme.harm

    signal began(kind: string)

    function skip(): void {
        queue = [];
        showing.stop();
        presence = 0;
    }

    function showNext(): void {
        if (showing.running || !queue.length)
            return;
        moment = queue.shift();
        showing.start();
        sparks.play(Qt.point(width / 2, 0), tint);
        began(moment.kind);
        Tips.shown = null;
    }

    objectName: "herald"
    visible: presence > 0
    opacity: Math.min(1, presence * 2)

    Connections {
        target: herald.hud

        function onHeralded(kind: string, title: string, line: string): void {
            herald.queue.push({kind: kind, title: title, line: line});
            herald.showNext();
        }
    }
    Later { id: following; onTriggered: herald.showNext() }
    SequentialAnimation {
        id: showing

        onFinished: following.restart()

        NumberAnimation { target: herald; property: "presence"; to: 1; duration: Theme.feedbackTime(260); easing.type: Easing.OutCubic }
        PauseAnimation { duration: Theme.feedbackTime(herald.moment.kind === "boss" ? 2400 : 1200) }
        NumberAnimation { target: herald; property: "presence"; to: 0; duration: Theme.feedbackTime(220) }
    }

    Rays {
        x: herald.width / 2
        visible: ["fall", "level"].includes(herald.moment.kind)
        tint: herald.tint
        reach: (herald.compact ? 170 : 300) * herald.presence
    }
    Rectangle {
        y: -height / 2
        width: herald.width
        height: (words.height + 18) * herald.presence
        gradient: Gradient {
            orientation: Gradient.Horizontal

            GradientStop { position: 0; color: Qt.alpha(CardSkin.band, 0.3) }
            GradientStop { position: 0.3; color: CardSkin.band }
            GradientStop { position: 0.7; color: CardSkin.band }
            GradientStop { position: 1; color: Qt.alpha(CardSkin.band, 0.3) }
        }

        Rectangle { width: parent.width * herald.presence; height: 2; color: herald.tint }
        Rectangle { x: parent.width - width; y: parent.height - 2; width: parent.width * herald.presence; height: 2; color: herald.tint }
    }
    Column {
        id: words

        x: 10 + 60 * (1 - herald.presence)
        y: -height / 2
        width: herald.width - 20

        Heading {
            width: words.width
            text: herald.moment.title
            size: herald.compact ? 24 : 44
            color: herald.tint
            font.italic: true
            wrapMode: Text.Wrap
            horizontalAlignment: Text.AlignHCenter

            KeepClear {}
        }
        Paragraph {
            width: words.width
            text: herald.moment.line
            size: herald.compact ? Theme.smallText + 1 : Theme.largeText
            color: Theme.skin.text
            horizontalAlignment: Text.AlignHCenter

            KeepClear {}
        }
    }
    Burst { id: sparks; reach: herald.compact ? 150 : 280 }
}
