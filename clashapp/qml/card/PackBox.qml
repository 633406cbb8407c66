import QtQuick
import Kit

// A chest or an egg that rattles, and then throws off its lid.
Item {
    id: box

    required property bool egg
    required property string emoji
    required property bool sealed
    property real tension
    property real blast: sealed ? 0 : 1

    height: width
    visible: blast < 1

    NumberAnimation on tension {
        running: box.sealed
        from: 0
        to: 1
        duration: Theme.paced(850)
    }
    Behavior on blast {
        enabled: box.blast < 0.01

        NumberAnimation { duration: Theme.paced(480); easing.type: Easing.OutQuad }
    }

    Glow {
        anchors.centerIn: parent
        width: box.width * (1.2 + box.tension + box.blast)
        color: Theme.gold
        opacity: (0.3 + 0.7 * box.tension) * (1 - box.blast)
    }

    Item {
        anchors.fill: parent
        rotation: (Motion.reduced ? 0 : 9) * box.tension * Math.sin(box.tension * 52) * (1 - box.blast)
        scale: 1 + 0.15 * box.tension
        opacity: Math.min(1, 2.5 * (1 - box.blast))

        SvgImage {
            y: 40 * box.blast
            width: box.width
            source: `image://part/card/art/${box.egg ? "egg" : "box"}/base`

            Emoji {
                x: (box.width - width) / 2
                y: box.height * 0.68 - height / 2
                visible: !box.egg
                text: box.emoji
                size: box.width * 0.18
            }
        }
        SvgImage {
            x: 60 * box.blast
            y: -box.height * 0.7 * box.blast
            width: box.width
            rotation: 50 * box.blast
            source: `image://part/card/art/${box.egg ? "egg" : "box"}/lid`
        }
    }
}
