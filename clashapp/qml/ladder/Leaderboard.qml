pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Clash.Models
import Kit

Section {
    id: board

    required property Rows scores

    signal dailyRequested
    signal laddersRequested

    title: qsTr("Local leaderboard")

    Paragraph {
        visible: board.scores.count === 0
        text: qsTr("No scores yet. Finish a run to leave your mark.")
        size: Theme.smallText + 1
    }

    Repeater {
        model: board.scores

        RowLayout {
            id: entry

            required property int index
            required property real points
            required property int battle
            required property bool won
            required property int level
            required property bool latest

            objectName: "score"
            Accessible.role: Accessible.ListItem
            Accessible.name: {
                const count = Theme.pluralCount(points);
                const onFirstLadder = won
                    ? qsTr("%1 points, battle %2, crowned", "", count)
                    : qsTr("%1 points, battle %2", "", count);
                const onHigherLadder = won
                    ? qsTr("%1 points, battle %2, ladder %3, crowned", "", count)
                    : qsTr("%1 points, battle %2, ladder %3", "", count);
                const figures = [points, battle, level].map(amount => Theme.figure(amount));
                return Theme.fill(level ? onHigherLadder : onFirstLadder, figures);
            }

            Label {
                Layout.preferredWidth: 16
                text: entry.latest ? "▸" : Theme.figure(entry.index + 1)
                color: entry.latest ? Theme.gold : Theme.skin.muted
            }
            Label {
                Layout.fillWidth: true
                text: qsTr("%1 pts", "short for points", Theme.pluralCount(entry.points))
                    .arg(Theme.figure(entry.points))
                strong: true
                color: entry.latest ? Theme.gold : Theme.skin.text
                elide: Text.ElideRight
            }
            Emoji {
                visible: entry.won
                text: "👑"
                size: Theme.bodyText
            }
            Label {
                text: entry.level
                    ? qsTr("L%1 · Battle %2", "L is short for Ladder")
                        .arg(Theme.figure(entry.level))
                        .arg(Theme.figure(entry.battle))
                    : qsTr("Battle %1").arg(Theme.figure(entry.battle))
                size: Theme.smallText + 1
                color: Theme.skin.muted
            }
        }
    }

    WideButton {
        text: qsTr("Higher ladders")
        emoji: "🏔️"
        onActivated: board.laddersRequested()
    }
    WideButton {
        text: qsTr("Daily Ladder")
        emoji: "📅"
        onActivated: board.dailyRequested()
    }
}
