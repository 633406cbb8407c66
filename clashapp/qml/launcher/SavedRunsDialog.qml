pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Clash.Shell
import Kit

// The open game's other unfinished runs.
Dialog {
    id: saved

    required property SavedRuns runs

    title: qsTr("Saved runs")
    preferredWidth: 520

    GiveUpQuestion { id: question; runs: saved.runs }

    Paragraph { text: qsTr("A run waits here until you finish it or give it up.") }

    Repeater {
        model: saved.runs
        onCountChanged: {
            if (count === 0)
                saved.close();
        }

        Section {
            id: line

            required property int index
            required property string emoji
            required property string standing
            required property var model

            Layout.fillWidth: true
            padding: 10

            GridLayout {
                columns: saved.bodyWidth < 400 ? 1 : 2

                RowLayout {
                    spacing: 10

                    Emoji { text: line.emoji; size: 24 }
                    ColumnLayout {
                        spacing: 1

                        Heading { Layout.fillWidth: true; text: line.model.title; wrapMode: Text.Wrap }
                        Paragraph { text: line.standing }
                    }
                }

                RowLayout {
                    Layout.fillWidth: saved.bodyWidth < 400

                    WideButton {
                        text: qsTr("Give up")
                        Accessible.description: resume.Accessible.description
                        onActivated: {
                            question.text = `${resume.Accessible.description}\n${question.warning}`;
                            question.confirm(() => saved.runs.giveUp(line.index));
                        }
                    }
                    WideButton {
                        id: resume

                        text: qsTr("Resume", "the game")
                        primary: true
                        Accessible.description: `${line.model.title} · ${line.standing}`
                        onActivated: {
                            saved.close();
                            saved.runs.resume(line.index);
                        }
                    }
                }
            }
        }
    }
}
