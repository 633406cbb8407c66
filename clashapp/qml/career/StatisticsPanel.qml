pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Kit

// Wins, losses and streaks, the trend, and a line for each mode, each online rival and each hero, species or fighter.
ColumnLayout {
    id: panel

    // As `statistics_of` in controllers/career/statistics.py makes it.
    required property var statistics

    signal chosen(recordId: string)

    spacing: 5

    component Total: Block {
        id: total

        required property string label
        required property real amount
        required property color tint

        Layout.fillHeight: true
        padding: 2
        spacing: 0
        Accessible.name: label

        Heading { Layout.alignment: Qt.AlignHCenter; text: Theme.figure(total.amount); size: 20; color: total.tint }
        Caption { text: total.label; size: Theme.smallText }
    }

    RowLayout {
        Layout.fillHeight: false
        uniformCellSizes: true

        Total { label: qsTr("Wins"); amount: panel.statistics.wins; tint: Theme.heal }
        Total { label: qsTr("Losses"); amount: panel.statistics.losses; tint: Theme.harm }
        Total { label: qsTr("Streak", "of wins"); amount: panel.statistics.streak; tint: Theme.gold }
        Total { label: qsTr("Best streak"); amount: panel.statistics.bestStreak; tint: Theme.gold }
    }

    Block {
        visible: panel.statistics.trendText !== ""
        title: qsTr("Trend")

        // A bar is as high as its score, and full for a win.
        Item {
            id: bars

            Layout.fillWidth: true
            implicitHeight: 44

            Repeater {
                model: panel.statistics.trend

                Rectangle {
                    required property var modelData
                    required property int index

                    x: index * bars.width / 20
                    y: bars.height - height
                    width: bars.width / 20 - 3
                    height: 6 + modelData.share * (bars.height - 6)
                    radius: 3
                    color: modelData.won ? Theme.heal : Qt.alpha(Theme.harm, 0.12)
                    border.color: modelData.won ? Theme.heal : Theme.harm
                }
            }
        }

        Paragraph { text: Theme.sentences([panel.statistics.trendText, qsTr("A bar shows a score beside your best in that game.")]); size: Theme.smallText }
    }

    Repeater {
        model: [...panel.statistics.games, ...panel.statistics.rivals, ...panel.statistics.cast]

        StandingRow { onChosen: recordId => panel.chosen(recordId) }
    }
}
