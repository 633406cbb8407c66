import QtQuick
import QtQuick.Layouts
import Kit

Pressable {
    id: card

    required property string fighterId
    required property string name
    required property string special
    required property string description
    required property int speed
    required property int health
    // Who has chosen it: "You", or "P1", "P2" or both.
    required property list<string> choosers
    readonly property bool chosen: choosers.length > 0
    // Who has chosen it on another device.
    property string others
    // What unlocks it, while it is locked.
    required property string lock
    required property bool upright
    // Any other card shows only the fighter and its name.
    required property bool classic
    readonly property var look: (classic ? StreetSkin.classicLooks : StreetSkin.looks)[fighterId]

    text: name
    radius: classic ? 16 : 12
    padding: !classic ? 4 : upright ? 10 : 8
    Accessible.role: Accessible.RadioButton
    Accessible.checkable: true
    Accessible.checked: chosen
    //: %1 is the name of a fighter's special move, and %2 a sentence on it.
    Accessible.description: lock || Theme.fill(
        qsTr("%1. %2 Speed %3, health %4."), [special, description, Theme.figure(speed), Theme.figure(health)]
    )

    Tip { text: card.lock || (Tips.glossary[card.fighterId] ?? "") }
    Pill {
        x: !card.classic ? (card.width - width) / 2 : card.upright ? 14 : Math.max(3, 40 - width / 2)
        y: !card.classic ? -5 : card.upright ? 14 : card.height - height - 3
        z: 1
        visible: text !== ""
        text: [...card.choosers, card.others].filter(Boolean).join(" + ")
        size: Theme.smallText
        implicitHeight: 22
        tint: StreetSkin.selected
        color: Theme.ink
    }

    background: Rectangle {
        radius: card.radius
        color: Qt.alpha(
            card.chosen ? StreetSkin.selected : Theme.highlight, (card.chosen ? 0.12 : 0.05) + (card.lit ? 0.04 : 0)
        )
        border.color: card.chosen ? StreetSkin.selected : StreetSkin.edge
        border.width: card.chosen ? 3 : 1
    }

    contentItem: GridLayout {
        columns: card.upright || !card.classic ? 1 : 2
        columnSpacing: 10
        rowSpacing: card.classic ? 8 : 2

        Rectangle {
            Layout.fillWidth: card.upright || !card.classic
            Layout.fillHeight: !Layout.fillWidth
            implicitWidth: card.classic ? 64 : 40
            implicitHeight: card.upright ? 112 : card.classic ? 76 : 60
            radius: 10
            gradient: Gradient {
                GradientStop { position: 0; color: card.classic ? card.look.accent : Qt.darker(card.look.accent, 3.2) }
                GradientStop { position: 1; color: card.classic ? card.look.body : Qt.darker(card.look.body, 1.9) }
            }

            FighterFigure {
                x: parent.width / 2 - bodyHeight * 0.04
                y: (parent.height + bodyHeight * 1.13) / 2
                bodyHeight: card.upright ? 88 : card.classic ? 60 : 46
                look: card.look
                wash: card.lock ? Theme.ink : "transparent"
            }
            Emoji { anchors.centerIn: parent; visible: card.lock !== ""; text: "🔒"; size: 22 }
        }
        InnerLabel { Layout.alignment: Qt.AlignHCenter; visible: !card.classic; text: card.name; size: card.upright ? 16 : Theme.smallText + 1; strong: true }
        ColumnLayout {
            visible: card.classic
            spacing: 2

            Flow {
                Layout.fillWidth: true

                Heading { text: card.name; size: card.upright ? 20 : 16; rightPadding: 8 }
                Label {
                    text: card.special
                    size: Theme.smallText + 1
                    topPadding: card.upright ? 6 : 3
                    strong: true
                    color: card.look.accent
                }
            }
            Paragraph {
                Layout.fillHeight: true
                text: card.description
                size: card.upright ? Theme.smallText + 1 : Theme.smallText
            }
            Paragraph {
                text: qsTr("Speed %1 · Health %2").arg(Theme.figure(card.speed)).arg(Theme.figure(card.health))
                size: Theme.smallText
                strong: true
                color: StreetSkin.text
            }
        }
    }
}
