pragma ComponentBehavior: Bound

import QtQuick
import Kit

// A replay's stages in a row, under the name of the one that is playing. A tap goes to a stage.
Item {
    id: track

    required property var stages
    required property int place
    readonly property real share: width / Math.max(1, stages.length)
    readonly property int pointed: pointer.containsMouse || pointer.pressed ? placeAt(pointer.mouseX) : -1

    signal chosen(place: int)

    function placeAt(x: real): int {
        return Math.max(0, Math.min(stages.length - 1, Math.floor(x / share)));
    }

    objectName: "stageTrack"
    implicitHeight: Theme.touchSize

    Label {
        y: 3
        width: parent.width
        text: track.stages[track.pointed < 0 ? track.place : track.pointed] ?? ""
        strong: true
        color: track.pointed < 0 ? Theme.skin.text : Theme.gold
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: Theme.smallText
        horizontalAlignment: Text.AlignHCenter
    }

    // A battle may have hundreds of rounds, so the gaps between stages go once they are too narrow.
    Repeater {
        model: track.share < 5 ? 1 : track.stages.length

        Rectangle {
            required property int index

            x: index * track.share
            y: 27
            width: track.share < 5 ? track.width : track.share - 2
            height: 8
            radius: 3
            color: Qt.alpha(Theme.highlight, index === track.pointed ? 0.7 : index < track.place ? 0.45 : 0.18)
        }
    }

    Rectangle {
        x: track.place * track.share
        y: 25
        width: Math.max(4, track.share - 2)
        height: 12
        radius: 4
        color: Theme.gold
    }

    MouseArea {
        id: pointer

        anchors.fill: parent
        hoverEnabled: true
        cursorShape: Qt.PointingHandCursor
        onReleased: mouse => track.chosen(track.placeAt(mouse.x))
    }
}
