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

    title: "Local leaderboard"

    Paragraph {
        visible: board.scores.count === 0
        text: "No scores yet. Finish a run to leave your mark."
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
            Accessible.name: `${points} points, battle ${battle}` + (level ? `, ladder ${level}` : "") + (won ? ", crowned" : "")

            Label {
                Layout.preferredWidth: 16
                text: entry.latest ? "▸" : entry.index + 1
                color: entry.latest ? Theme.gold : Theme.skin.muted
            }
            Label {
                Layout.fillWidth: true
                text: `${Theme.figure(entry.points)} pts`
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
                text: `${entry.level ? `L${entry.level} · ` : ""}Battle ${entry.battle}`
                size: Theme.smallText + 1
                color: Theme.skin.muted
            }
        }
    }

    Button {
        Layout.fillWidth: true
        text: "Higher ladders"
        emoji: "🪜"
        onActivated: board.laddersRequested()
    }
    Button {
        Layout.fillWidth: true
        text: "Daily Ladder"
        emoji: "📅"
        onActivated: board.dailyRequested()
    }
}
