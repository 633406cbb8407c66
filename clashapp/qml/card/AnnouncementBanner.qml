import QtQuick
import Clash.Card
import Kit

// Announces a boss, its phase, its fall or a level-up, one at a time, in a band across the table. It takes no input.
Item {
    id: banner

    required property CardHud hud
    required property bool compact
    property var queue: []
    property var announcement: ({kind: "", title: "", line: ""})
    property real presence
    readonly property color tint: ({fall: Theme.gold, level: CardSkin.you})[announcement.kind] ?? Theme.harm

    signal began(kind: string)

    function skip(): void {
        queue = [];
        showing.stop();
        presence = 0;
    }

    function showNext(): void {
        if (showing.running || !queue.length)
            return;
        announcement = queue.shift();
        showing.start();
        sparks.play(Qt.point(width / 2, 0), tint);
        began(announcement.kind);
        Tips.shown = null;
    }

    objectName: "herald"
    visible: presence > 0
    opacity: Math.min(1, presence * 2)

    Connections {
        target: banner.hud

        function onAnnounced(kind: string, title: string, line: string): void {
            banner.queue.push({kind: kind, title: title, line: line});
            banner.showNext();
        }
    }
    DeferredCall { id: following; onTriggered: banner.showNext() }
    SequentialAnimation {
        id: showing

        onFinished: following.restart()

        NumberAnimation { target: banner; property: "presence"; to: 1; duration: Theme.feedbackTime(260); easing.type: Easing.OutCubic }
        PauseAnimation { duration: Theme.feedbackTime(banner.announcement.kind === "boss" ? 2400 : 1200) }
        NumberAnimation { target: banner; property: "presence"; to: 0; duration: Theme.feedbackTime(220) }
    }

    Rays {
        x: banner.width / 2
        visible: ["fall", "level"].includes(banner.announcement.kind)
        tint: banner.tint
        reach: (banner.compact ? 170 : 300) * banner.presence
    }
    Rectangle {
        y: -height / 2
        width: banner.width
        height: (words.height + 18) * banner.presence
        gradient: Gradient {
            orientation: Gradient.Horizontal

            GradientStop { position: 0; color: Qt.alpha(CardSkin.band, 0.3) }
            GradientStop { position: 0.3; color: CardSkin.band }
            GradientStop { position: 0.7; color: CardSkin.band }
            GradientStop { position: 1; color: Qt.alpha(CardSkin.band, 0.3) }
        }

        Rectangle { width: parent.width * banner.presence; height: 2; color: banner.tint }
        Rectangle { x: parent.width - width; y: parent.height - 2; width: parent.width * banner.presence; height: 2; color: banner.tint }
    }
    Column {
        id: words

        x: 10 + 60 * (1 - banner.presence)
        y: -height / 2
        width: banner.width - 20

        Heading {
            width: words.width
            text: banner.announcement.title
            size: banner.compact ? 24 : 44
            color: banner.tint
            font.italic: true
            wrapMode: Text.Wrap
            horizontalAlignment: Text.AlignHCenter

            KeepClear {}
        }
        Caption {
            width: words.width
            text: banner.announcement.line
            size: banner.compact ? Theme.smallText + 1 : Theme.largeText
            color: Theme.skin.text

            KeepClear {}
        }
    }
    Burst { id: sparks; reach: banner.compact ? 150 : 280 }
}
