pragma ComponentBehavior: Bound

import QtQuick

// The look of a card, without input. The art shrinks when the text needs the room.
Item {
    id: face

    property string name
    property string emoji
    property url picture
    property bool upgraded
    // A word on the picture, for what its colour alone would not tell.
    property string tag
    // For a card that is no taller than wide: its picture is a strip beside the cost.
    property bool flat
    property string description
    property string kind
    // A negative cost hides the cost badge.
    property int cost: -1
    property string costEmoji
    property color tint
    property color edge: Qt.lighter(tint, 1.25)
    property bool dimmed
    // A rarity, from 1, as that many gems of the edge's colour.
    property int gems
    property int level: 1
    // The most height that the picture can have above these words.
    readonly property real pictureRoom: name === "" ? height - 2 * window.y
        : Math.max(flat ? 18 : 26, Math.min(height * 0.47, height - effect.y - effect.contentHeight - margins))
    readonly property real margins: flat ? 9 : 18
    // Cards that lie side by side are given the least of their rooms, so that their titles line up.
    property real pictureHeight: pictureRoom
    readonly property real radius: Math.min(16, width * 0.13)
    readonly property bool small: width < 128 || height < 150
    readonly property color paper: dimmed ? Qt.tint(tint, Theme.cardDimming) : tint
    readonly property color deep: Qt.hsla(paper.hslHue, paper.hslSaturation * 0.62, 0.36, 1)

    Rectangle {
        y: face.height - height + 4
        width: face.width
        height: 2 * face.radius + 4
        radius: face.radius
        color: Theme.cardShadow
    }

    Rectangle {
        anchors.fill: parent
        radius: face.radius
        border.color: face.dimmed ? face.paper : face.upgraded ? Theme.gold : face.edge
        border.width: face.gems > 1 || face.upgraded ? 3 : 2
        gradient: Gradient {
            GradientStop { position: 0; color: face.paper }
            GradientStop { position: 1; color: face.dimmed ? face.paper : Qt.tint(face.paper, Theme.cardSheen) }
        }
    }

    Rectangle {
        id: window

        x: face.flat && face.cost >= 0 ? 28 : y
        y: face.flat ? 4 : face.small ? 5 : 7
        width: face.width - x - y
        height: face.pictureHeight
        radius: face.radius - 4
        gradient: VerticalGradient { upper: Qt.darker(face.deep, 1.7); lower: Qt.lighter(face.deep, 1.15) }

        Glow {
            anchors.fill: parent
            visible: !face.dimmed
            color: face.tint
        }
        Icon {
            anchors.centerIn: parent
            width: parent.width
            height: parent.height * (face.flat ? 1.1 : 0.96)
            emoji: face.emoji
            picture: face.picture
            size: Math.round(Math.min(parent.height * 0.6, parent.width * 0.5) / 2) * 2
            opacity: face.dimmed ? 0.45 : 1
        }
        Tag {
            x: parent.width - width - 3
            y: parent.height - height - 3
            height: 15
            radius: 5
            visible: face.upgraded || face.level > 1 && parent.height > 36
            color: Theme.ink
            text: face.upgraded ? "★" : qsTr("Lv %1", "short for Level").arg(Theme.figure(face.level))
            textColor: Theme.gold
        }
        Tag {
            x: face.flat ? 0 : 3
            y: parent.height - height - x
            height: 15
            padding: face.flat ? 2 : 4
            radius: 5
            visible: face.tag !== ""
            color: Theme.ink
            text: face.tag
        }
        Rectangle {
            objectName: "gems"
            x: parent.width - width - 3
            y: 3
            width: gemRow.width + 10
            height: 14
            radius: 7
            visible: face.gems > 0 && !face.flat
            color: Theme.ink

            Row {
                id: gemRow

                anchors.centerIn: parent
                spacing: 3

                Repeater {
                    model: face.gems

                    Rectangle { width: 6; height: 6; rotation: 45; antialiasing: true; color: face.edge }
                }
            }
        }
    }

    Column {
        id: words

        x: 5
        y: window.y + window.height + (face.flat ? 0 : face.small ? 3 : 5)
        width: face.width - 2 * x
        spacing: face.flat ? 0 : face.small ? 1 : 3

        InnerLabel {
            width: parent.width
            text: face.name
            size: face.flat ? Theme.smallText : face.small ? Theme.bodyText : Theme.largeText
            strong: true
            color: Theme.ink
            wrapMode: Text.WordWrap
            fontSizeMode: Text.HorizontalFit
            minimumPixelSize: Theme.smallText
            horizontalAlignment: Text.AlignHCenter
        }
        InnerLabel {
            id: effect

            width: parent.width
            // Larger text takes the picture's room, and then shrinks to fit.
            height: growth > 1 ? face.height - y - (face.flat ? 18 : 26) - face.margins : undefined
            text: face.description
            fontSizeMode: growth > 1 ? Text.Fit : Text.FixedSize
            size: face.small ? Theme.smallText : Theme.smallText + 1
            color: Theme.ink
            font.weight: Font.DemiBold
            lineHeight: face.flat ? 0.86 : 0.95
            wrapMode: growth > 1 ? Text.WordWrap : Text.Wrap
            horizontalAlignment: Text.AlignHCenter
        }
    }

    Rectangle {
        x: face.small ? -2 : -6
        y: -6
        width: Math.max(height, price.width + 12)
        height: face.small ? 28 : 34
        radius: height / 2
        visible: face.cost >= 0
        color: Theme.ink
        border.color: face.dimmed ? Theme.harm : Theme.gold
        border.width: 2

        Row {
            id: price

            readonly property real mostTextGrowth: 1.2

            anchors.centerIn: parent

            Emoji {
                anchors.verticalCenter: parent.verticalCenter
                visible: text !== ""
                text: face.costEmoji
                size: 13
            }
            InnerLabel {
                text: Theme.figure(face.cost)
                size: face.small ? 15 : 18
                strong: true
                color: face.dimmed ? Theme.harm : Theme.skin.text
            }
        }
    }
}
