pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Clash.Pocket
import Kit
import ".."

// Every squad that has won the League. The chosen one stands in the Champion's arena.
ArenaScreen {
    id: screen

    required property LeagueController game
    property int chosen
    // The species of the chosen squad.
    property list<string> squad

    signal closeRequested

    first: back
    sceneArea: tall
        ? Qt.rect(0, 50, width, Math.max(60, panel.y - 50))
        : Qt.rect(0, 50, panel.x, height - 70)
    buttons: BarButton { id: back; text: qsTr("Back"); onActivated: screen.closeRequested() }
    onVisibleChanged: chosen = 0

    Panel {
        id: panel

        x: screen.width - width - screen.margin
        y: screen.tall ? screen.height - height - screen.margin : Math.round((screen.height - height) / 2)
        width: screen.tall ? screen.width - 2 * screen.margin : screen.wide ? 440 : 300
        height: Math.min(scroller.y + list.height + 18, screen.tall ? screen.height / 2 : screen.height - 2 * screen.margin)
        border.color: Theme.gold
        border.width: 2

        Heading {
            id: title

            anchors.horizontalCenter: parent.horizontalCenter
            y: 10
            text: "🏆 " + qsTr("Hall of Fame")
            size: screen.wide ? 34 : 22
            color: Theme.gold
        }
        Scroller {
            id: scroller

            y: title.y + title.height + 4
            width: panel.width
            height: panel.height - y - 6
            contentHeight: list.height + 12

            ColumnLayout {
                id: list

                x: 10
                y: 6
                width: panel.width - 20

                Caption {
                    visible: screen.game.lobby.hall.count === 0
                    bottomPadding: 8
                    text: qsTr("Beat eight trainers and the Champion to put your squad on this stage.")
                }
                Repeater {
                    model: screen.game.lobby.hall

                    HallOfFameEntry {
                        id: entry

                        Layout.fillWidth: true
                        renderer: screen.renderer
                        chosen: index === screen.chosen
                        portraitSize: screen.wide ? 64 : 42
                        onActivated: screen.chosen = index

                        Binding {
                            target: screen
                            property: "squad"
                            value: entry.team
                            when: entry.chosen
                            restoreMode: Binding.RestoreNone
                        }
                    }
                }
            }
        }
    }
}
