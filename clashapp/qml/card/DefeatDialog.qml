pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Clash.Card
import Kit
import Scene
import "../career" as Career

// The summary of a run that has ended.
Dialog {
    id: dialog

    required property CardController game
    // Copied when the dialog opens, because the next run begins while it is still fading out.
    property string ending
    property string victor
    property var summary: ({earned: [], aims: [], advice: "", best: 0, isRecord: false})

    title: qsTr("Run over", "the run has ended")
    preferredWidth: 760
    showsResult: true
    firstFocus: again
    announcement: Theme.sentences([qsTr("Run over.", "the run has ended"), ending, ...summary.aims])
    onAboutToShow: {
        //: %1 is an enemy's name.
        ending = qsTr("%1 beat you in round %2.").arg(game.run.enemyName).arg(Theme.figure(game.run.battle));
        victor = game.run.enemyId;
        summary = game.runSummary();
        later.starts = game.laterStarts();
    }

    GridLayout {
        columns: dialog.narrow || Viewport.textGrowth > 1.1 ? 1 : 2
        columnSpacing: 20
        rowSpacing: 10

        GridLayout {
            Layout.preferredWidth: 4
            Layout.alignment: Qt.AlignTop
            columns: dialog.narrow && Viewport.textGrowth < 1.1 ? 2 : 1

            Item {
                Layout.alignment: Qt.AlignHCenter
                implicitWidth: dialog.narrow ? 96 : 230
                implicitHeight: dialog.compact ? 110 : 210

                Glow { anchors.fill: parent; anchors.margins: -10; color: CardSkin.defeatGlow }
                Portrait {
                    anchors.fill: parent
                    focusHeight: 1.7
                    span: 3.9

                    Mage { mageId: dialog.victor; side: -1; time: 0; eulerRotation.y: 26 }
                }
            }
            ColumnLayout {
                Paragraph { text: dialog.ending; size: Theme.largeText; strong: true; color: Theme.skin.text }
                Paragraph { text: dialog.summary.advice; size: Theme.smallText + 1 }
                Pill {
                    emoji: "🏅"
                    text: (dialog.summary.isRecord ? qsTr("New best: round %1") : qsTr("Your best: round %1"))
                        .arg(Theme.figure(dialog.summary.best))
                    tint: dialog.summary.isRecord ? Theme.gold : Theme.skin.muted
                }
            }
        }
        ColumnLayout {
            Layout.preferredWidth: 6
            Layout.alignment: Qt.AlignTop
            spacing: 6

            Earnings { earned: dialog.summary.earned; narrow: dialog.narrow }
            Paragraph { text: qsTr("You keep all your gold, cards, gear and XP."); size: Theme.smallText + 1 }
            LaterStarts { id: later; onChosen: round => dialog.game.startAt(round) }
            Heading { text: qsTr("What next"); topPadding: 4 }
            Repeater {
                model: dialog.summary.aims

                RowLayout {
                    id: aim

                    required property string modelData

                    Emoji { Layout.alignment: Qt.AlignTop; text: "🎯"; size: 14 }
                    Paragraph { text: aim.modelData; color: Theme.skin.text }
                }
            }
        }
    }

    actions: [
        WideButton {
            text: qsTr("Shop", "noun")
            emoji: "🛒"
            onActivated: dialog.game.menu.open("shop")
        },
        Career.SummaryButton {},
        WideButton {
            id: again

            Layout.columnSpan: dialog.narrow ? 2 : 1
            text: qsTr("New Run")
            primary: true
            onActivated: dialog.game.run.restart()
        }
    ]
}
