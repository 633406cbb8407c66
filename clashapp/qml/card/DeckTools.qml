pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Clash.Card
import Kit

// The deck's filters and orders, and its cost curve.
GridLayout {
    id: tools

    required property Menu menu
    required property bool narrow
    readonly property int most: Math.max(1, ...menu.overview)

    columns: narrow ? 1 : 2
    columnSpacing: 16

    ColumnLayout {
        Choice {
            title: qsTr("Show", "which cards")
            options: [
                ["all", qsTr("All", "cards")], ["burn", qsTr("Burn")], ["chill", qsTr("Chill")],
                ["doom", qsTr("Doom")], ["block", qsTr("Block", "points that absorb damage")]
            ]
            value: tools.menu.filter
            onChosen: wanted => tools.menu.filterBy(wanted)
        }
        Choice {
            title: qsTr("Sort by")
            options: [["cost", qsTr("Cost")], ["rarity", qsTr("Rarity")], ["level", qsTr("Level")], ["name", qsTr("Name")]]
            value: tools.menu.order
            onChosen: order => tools.menu.sortBy(order)
        }
    }
    Row {
        objectName: "costCurve"
        Layout.alignment: Qt.AlignCenter
        spacing: 6
        Accessible.role: Accessible.Chart
        Accessible.name: qsTr("Cards in the deck, by cost")

        Repeater {
            model: tools.menu.overview.length

            Item {
                id: column

                required property int index
                readonly property int count: tools.menu.overview[index] ?? 0

                width: tools.narrow ? 52 : 32
                height: tools.narrow ? 60 : 100
                Accessible.role: Accessible.StaticText
                Accessible.name: qsTr("Cost %1: %2", "a cost and its number of cards")
                    .arg(Theme.figure(index + 1)).arg(Theme.figure(count))

                Rectangle {
                    id: bar

                    y: column.height - 20 - height
                    width: column.width
                    height: 3 + (column.height - 40) * Math.min(1, column.count / tools.most)
                    radius: 4
                    gradient: Gradient {
                        GradientStop { position: 0; color: column.count ? CardSkin.you : CardSkin.control }
                        GradientStop { position: 1; color: CardSkin.energyOrb }
                    }

                    SmoothChange on height {}
                }
                InnerLabel {
                    anchors.horizontalCenter: parent.horizontalCenter
                    y: bar.y - height
                    text: Theme.figure(column.count)
                    strong: true
                }
                Row {
                    anchors.horizontalCenter: parent.horizontalCenter
                    y: column.height - 16

                    Emoji { text: "⚡"; size: 12 }
                    InnerLabel { text: Theme.figure(column.index + 1); size: Theme.smallText }
                }
            }
        }
    }
}
