pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Kit

// The player's record in one mode, or with one hero, species or fighter. It opens the best game.
Pressable {
    id: line

    required property var modelData

    signal chosen(recordId: string)

    objectName: "standingRow"
    Layout.fillWidth: true
    text: modelData.name
    radius: 10
    horizontalPadding: 8
    verticalPadding: 2
    Accessible.description: figures.text
    onActivated: {
        if (modelData.bestId)
            chosen(modelData.bestId);
    }

    background: Rectangle { radius: line.radius; color: Qt.alpha(Theme.highlight, line.lit ? 0.14 : 0.05) }

    contentItem: RowLayout {
        spacing: 8

        Loader {
            Layout.preferredWidth: 38
            Layout.preferredHeight: 38
            active: Boolean(line.modelData.subject)
            visible: active
            sourceComponent: SubjectArt { subject: line.modelData.subject }
        }

        ColumnLayout {
            spacing: 0

            RowLayout {
                spacing: 3

                Paragraph { text: line.text; strong: true; color: Theme.skin.text }

                // The last five games: full for a win, and hollow for any other.
                Repeater {
                    model: line.modelData.form

                    Circle {
                        required property bool modelData

                        implicitWidth: 9
                        implicitHeight: 9
                        color: modelData ? Theme.heal : "transparent"
                        border.color: modelData ? Theme.heal : Theme.harm
                    }
                }
            }

            Paragraph {
                id: figures

                text: [
                    Theme.fill(qsTr("%1 won, %2 lost"), [line.modelData.wins, line.modelData.losses].map(Theme.figure)),
                    line.modelData.bestStreak > 1 && qsTr("%1 in a row", "wins").arg(Theme.figure(line.modelData.bestStreak)),
                    line.modelData.best && qsTr("best game: %1", "its result").arg(line.modelData.best)
                ].filter(Boolean).join(" · ")
                size: Theme.smallText
            }
        }
    }
}
