import QtQuick
import QtQuick.Layouts
import Kit

// One achievement: its badge, what it asks for, and when it was earned or how far along it is.
Rectangle {
    id: card

    // As `card_of` in controllers/career/achievements.py makes it.
    required property var achievement
    readonly property real padding: 8

    objectName: "achievementCard"
    Layout.fillWidth: true
    implicitHeight: row.implicitHeight + 2 * padding
    radius: 14
    color: achievement.earned ? Qt.alpha(Theme.gold, 0.12) : Qt.alpha(Theme.highlight, 0.05)
    border.color: Qt.alpha(Theme.gold, achievement.earned ? 0.55 : 0)
    Accessible.role: Accessible.Grouping
    Accessible.name: achievement.name

    RowLayout {
        id: row

        x: card.padding
        anchors.verticalCenter: parent.verticalCenter
        width: card.width - 2 * card.padding - 4
        spacing: 10

        Badge { achievement: card.achievement }
        ColumnLayout {
            spacing: 2

            Paragraph {
                text: card.achievement.name
                strong: true
                color: card.achievement.earned ? Theme.gold : Theme.skin.text
            }
            Paragraph { text: card.achievement.text; size: Theme.smallText + 1 }
            Paragraph { visible: text !== ""; text: card.achievement.unlocks; size: Theme.smallText; color: Theme.arcane }
            Paragraph { visible: card.achievement.earned; text: card.achievement.when; size: Theme.smallText; color: Theme.heal }
            AchievementBar { visible: !card.achievement.earned; value: card.achievement.progress; goal: card.achievement.goal }
        }
    }
}
