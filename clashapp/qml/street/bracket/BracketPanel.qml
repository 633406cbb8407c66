pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Clash.Fight
import Clash.StreetBracket
import Kit
import ".."
import "../../career" as Career

// The bracket's seven matches, from the quarter-finals on the left to the final.
MenuPanel {
    id: panel

    required property FightController game
    readonly property BracketFlow flow: game.flow as BracketFlow
    readonly property BracketBoard board: flow.board
    readonly property bool over: board.champion !== ""

    visible: game.selecting && board.title !== ""
    title: !over ? board.title : board.isWon ? qsTr("Champion!") : qsTr("The CPU takes the title")
    firstFocus: go

    ModeChoice { game: panel.game; value: "bracket" }
    Caption { objectName: "news"; text: panel.board.news; size: panel.roomy ? 20 : Theme.bodyText; strong: true; color: StreetSkin.selected }
    Item {
        id: tree

        readonly property real gap: panel.roomy ? 36 : 8
        readonly property real column: (width - 2 * gap) / 3

        Layout.fillWidth: true
        implicitHeight: 4 * (panel.roomy ? 86 : 54)

        Repeater {
            model: panel.board.matches.length

            Item {
                id: match

                required property int index
                readonly property int round: index < 4 ? 0 : index < 6 ? 1 : 2
                readonly property real pitch: tree.height / [4, 2, 1][round]

                x: round * (tree.column + tree.gap)
                y: pitch * (index - [0, 4, 6][round] + 0.5)

                // The lines from the two matches that lead to it.
                Item {
                    visible: match.round > 0

                    Line { x: -tree.gap / 2; y: -match.pitch / 4; height: match.pitch / 2 }
                    Line { x: -tree.gap; y: -match.pitch / 4; width: tree.gap / 2 }
                    Line { x: -tree.gap; y: match.pitch / 4; width: tree.gap / 2 + 2 }
                    Line { x: -tree.gap / 2; width: tree.gap / 2 }
                }
                Emoji { x: (tree.column - width) / 2; y: -box.height / 2 - height - 4; visible: match.round === 2; text: "🏆"; size: box.height * 0.6 }
                MatchBox {
                    id: box

                    y: -height / 2
                    width: tree.column
                    slots: panel.board.matches[match.index] ?? []
                    next: match.index === panel.board.nextMatch
                    roomy: panel.roomy
                }
            }
        }
    }
    GiveUp { id: question; text: qsTr("Nobody wins this bracket."); onAgreed: panel.flow.giveUp() }

    component Line: Rectangle { width: 2; height: 2; color: StreetSkin.edge }

    buttons: [
        MenuAction { visible: !panel.over; text: qsTr("Give up"); onActivated: question.open() },
        Career.SummaryButton { Layout.fillHeight: true; visible: panel.over },
        MenuAction {
            id: go

            text: panel.over ? qsTr("New bracket") : qsTr("Fight!")
            primary: true
            dimmed: !panel.over && !panel.board.awaitsPeople
            onActivated: panel.over ? panel.flow.giveUp() : panel.game.start()
        }
    ]
}
