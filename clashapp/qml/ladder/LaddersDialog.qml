pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Clash.Ladder
import Kit

Dialog {
    id: dialog

    required property LadderController game

    signal chosen(level: int)

    title: qsTr("Higher ladders")
    preferredWidth: 900
    onAboutToShow: firstFocus = rungs.itemAt(game.level)

    Paragraph {
        text: qsTr(
            "A crown on one ladder opens the next. Each keeps all the twists below it. Choosing one starts a new run."
        )
    }

    GridLayout {
        columns: dialog.bodyWidth < 640 ? 1 : 2
        columnSpacing: Theme.gap
        rowSpacing: 6
        uniformCellWidths: true

        Repeater {
            id: rungs

            model: dialog.game.ladders

            Pressable {
                id: rung

                required property int level
                required property string name
                required property string emoji
                required property string description
                required property bool unlocked
                required property bool crowned
                readonly property bool next: unlocked && !crowned

                Layout.fillWidth: true
                Layout.fillHeight: true
                Layout.preferredWidth: 1
                Layout.columnSpan: level === 0 && dialog.bodyWidth >= 640 ? 2 : 1
                text: name
                radius: 14
                padding: 10
                sound: unlocked ? "click" : "refuse"
                Accessible.description: Theme.sentences([
                    description,
                    crowned
                        ? qsTr("Crowned.", "a ladder that you have won")
                        : unlocked ? "" : qsTr("Locked.", "a ladder")
                ])
                onActivated: {
                    if (!unlocked)
                        return Feedback.toastRequested(qsTr("Claim the crown of the ladder below it first."));
                    dialog.close();
                    dialog.chosen(level);
                }

                background: ButtonFace {
                    button: rung
                    opacity: rung.unlocked ? 1 : 0.35
                    edge: rung.next ? Theme.gold : Theme.skin.edge
                }
                contentItem: RowLayout {
                    spacing: 10

                    Emoji { text: rung.emoji; size: 26; opacity: rung.unlocked ? 1 : 0.55 }
                    ColumnLayout {
                        spacing: 1

                        Heading {
                            text: rung.name
                            color: rung.unlocked ? Theme.gold : Theme.skin.muted
                            Accessible.ignored: true
                        }
                        Paragraph { text: rung.description; size: Theme.smallText; Accessible.ignored: true }
                    }
                    Emoji { text: rung.crowned ? "👑" : rung.unlocked ? "▶️" : "🔒"; size: 20 }
                }
            }
        }
    }
}
