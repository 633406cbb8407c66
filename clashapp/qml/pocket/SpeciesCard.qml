pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Kit

Pressable {
    id: card

    required property string species
    required property string name
    required property string typeId
    required property string type
    required property string description
    required property int hp
    required property int attack
    required property int burst
    required property int speed
    required property int place
    required property PortraitRenderer renderer
    required property bool upright

    text: name
    radius: 16
    padding: 10
    scale: down ? 0.98 : 1
    Accessible.role: Accessible.CheckBox
    Accessible.checkable: true
    Accessible.checked: place > 0
    //: %1 is a creature's type, and %2 a sentence on the creature.
    Accessible.description: Theme.fill(
        qsTr("%1. %2 HP %3, attack %4, burst %5, speed %6."),
        [type, description, Theme.figure(hp), Theme.figure(attack), Theme.figure(burst), Theme.figure(speed)]
    )

    Tip { term: card.species }

    background: Rectangle {
        radius: card.radius
        color: Qt.alpha(
            card.place ? PocketSkin.you : Theme.highlight, (card.place ? 0.14 : 0.05) + (card.lit ? 0.05 : 0)
        )
        border.color: card.place ? PocketSkin.you : PocketSkin.edge
        border.width: card.place ? 2 : 1
    }

    contentItem: GridLayout {
        columns: card.upright ? 1 : 2
        columnSpacing: 10
        rowSpacing: 8

        SpeciesPortrait {
            Layout.alignment: Qt.AlignHCenter
            implicitWidth: card.upright ? 150 : 96
            renderer: card.renderer
            species: card.species

            Tag {
                anchors.horizontalCenter: parent.horizontalCenter
                y: parent.height - 16
                padding: 8
                height: 20
                radius: 10
                visible: card.place > 0
                color: PocketSkin.you
                text: qsTr("In team")
                textColor: PocketSkin.primaryText
            }
        }
        ColumnLayout {
            spacing: 4

            RowLayout {
                Heading { Layout.fillWidth: true; text: card.name; size: Theme.largeText }
                Pill { text: card.type; tint: PocketSkin.types[card.typeId]; size: Theme.smallText; implicitHeight: 22 }
            }
            Paragraph {
                Layout.fillHeight: true
                text: card.description
                size: Theme.smallText + 1
            }
            Flow {
                Layout.fillWidth: true

                Repeater {
                    model: [
                        qsTr("HP %1").arg(Theme.figure(card.hp)),
                        qsTr("ATK %1", "short for attack").arg(Theme.figure(card.attack)),
                        qsTr("BURST %1", "strength of the Burst move").arg(Theme.figure(card.burst)),
                        qsTr("SPD %1", "short for speed").arg(Theme.figure(card.speed))
                    ]

                    Label {
                        required property string modelData
                        required property int index

                        rightPadding: index < 3 ? 7 : 0
                        text: modelData
                        size: Theme.smallText
                        font.weight: Font.Bold
                        font.letterSpacing: -0.3
                    }
                }
            }
        }
    }
}
