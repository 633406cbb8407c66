import QtQuick
import QtQuick.Layouts
import Kit

// The player's record with a subject and against it, and the achievement that would unlock it.
ColumnLayout {
    id: record

    // The `more` of a detail in controllers/career/compendium_pages.py.
    required property var facts

    objectName: "compendiumRecord"
    spacing: 6

    Repeater {
        model: record.facts.locks ?? []

        ColumnLayout {
            id: lock

            required property var modelData

            Heading { Layout.fillWidth: true; text: qsTr("Earn this to unlock it:"); wrapMode: Text.Wrap }
            AchievementCard { achievement: lock.modelData }
        }
    }
    Section {
        Layout.fillWidth: true
        Layout.bottomMargin: 4
        visible: record.facts.met ?? false
        title: qsTr("Your record")
        padding: 10
        spacing: 4
        radius: 14
        color: Qt.alpha(Theme.highlight, 0.05)

        Paragraph { visible: lines.count === 0; text: qsTr("No finished game yet."); size: Theme.smallText + 1 }
        Repeater {
            id: lines

            model: record.facts.record ?? []

            ColumnLayout {
                id: line

                required property var modelData

                spacing: 0

                Paragraph { text: line.modelData.label; size: Theme.smallText + 1 }
                AchievementBar { value: line.modelData.count; goal: line.modelData.all }
            }
        }
    }
}
