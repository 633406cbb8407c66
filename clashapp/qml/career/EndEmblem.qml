import QtQuick
import QtQuick.Layouts
import Kit

// The light behind the picture of a game's end: a glow, and after a win also turning rays and sparks.
Item {
    id: emblem

    required property Dialog owner
    required property bool won
    required property color defeatGlow
    required property real raysWidth

    Layout.fillWidth: true

    Connections {
        target: emblem.owner

        function onOpened(): void {
            if (emblem.won)
                sparks.play(Qt.point(emblem.width / 2, emblem.height / 2), Theme.gold);
        }
    }

    Glow {
        anchors.centerIn: parent
        width: parent.height * 1.7
        height: parent.height * 1.15
        color: emblem.won ? Theme.gold : emblem.defeatGlow
    }

    SvgImage {
        anchors.centerIn: parent
        visible: emblem.won
        width: emblem.raysWidth
        source: "art/rays.svg"

        NumberAnimation on rotation {
            running: emblem.owner.visible && emblem.won && Motion.running
            from: 0
            to: 30
            duration: 2000
            loops: Animation.Infinite
        }
    }

    Burst { id: sparks; z: 1; reach: 150 }
}
