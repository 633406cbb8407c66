pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Clash.Shell
import Kit
import "../Kit/spatial.mjs" as Spatial

// The home screen: what to play next, a tile for each game, and the career. The tiles are in a row on a
// wide window, and in a list otherwise.
Page {
    id: launcher

    required property Shell shell
    // The game that the player has just left, whose button takes the focus first.
    property string leftGame
    // Each game's colour, as its poster gives it.
    property var accents: ({})

    skin: LauncherSkin
    mostTextGrowth: Infinity
    navigator.first: () => Spatial.findAll(grid, item => (item as GameTile)?.mode.gameId === leftGame)[0]
        ?? next.firstRun() ?? (tiles.itemAt(0) as Tile).gameButton

    DialogLoader { id: allRuns; file: "ContinueDialog.qml"; inputs: () => ({shell: launcher.shell}) }

    Hud {
        id: hud

        readonly property bool inRow: width >= tiles.count * 206 + 140 && height >= 600 && !tall
        readonly property real margin: inRow ? 24 : 12

        Backdrop {
            anchors.fill: parent
        }

        Scroller {
            id: scroller

            objectName: "homeScroller"
            width: hud.width
            height: foot.y
            contentHeight: page.height + 2 * page.y

            ColumnLayout {
                id: page

                x: (hud.width - width) / 2
                y: hud.shallow ? 6 : hud.inRow ? 18 : 10
                width: Math.min(
                    hud.width - 2 * hud.margin,
                    hud.inRow ? Math.max(900, tiles.count * 270) : hud.tall ? 560 : 940
                )
                height: Math.max(implicitHeight, hud.inRow ? Math.min(660, scroller.height - 2 * y) : 0)
                spacing: hud.inRow && !hud.shallow ? 16 : Theme.gap

                RowLayout {
                    Layout.fillHeight: false
                    spacing: hud.inRow ? 10 : 4

                    Logo { size: hud.inRow ? 34 : Math.min(28, Math.floor((page.width - 148) / 9.9)) }
                    Item { Layout.fillWidth: true }
                    DialogButton {
                        text: qsTr("How to play")
                        emoji: "📖"
                        bare: page.width < 800
                        source: "HelpDialog.qml"
                        inputs: () => ({shell: launcher.shell, bindings: launcher.shell.bindings})
                    }
                    DialogButton {
                        text: qsTr("Settings")
                        emoji: "⚙️"
                        bare: page.width < 800
                        source: "SettingsDialog.qml"
                        inputs: () => ({
                            shell: launcher.shell, transfer: launcher.shell.transfer, log: launcher.shell.errorLog, bindings: launcher.shell.bindings
                        })
                    }
                    MusicButton {}
                }

                UpNext {
                    id: next

                    Layout.fillHeight: false
                    home: launcher.shell.home
                    accents: launcher.accents
                    room: page.width
                    onAllRunsRequested: allRuns.open()
                }

                GridLayout {
                    id: grid

                    columns: hud.inRow ? tiles.count : hud.tall || hud.narrow ? 1 : 2
                    rowSpacing: Theme.gap
                    columnSpacing: hud.inRow ? 12 : Theme.gap
                    uniformCellWidths: !hud.inRow

                    Repeater {
                        id: tiles

                        model: launcher.shell.home.tiles

                        Tile {
                            readonly property bool crowded: modes.length > 1

                            Layout.fillWidth: true
                            Layout.fillHeight: true
                            Layout.preferredWidth: crowded && hud.inRow ? 152 : 100
                            Layout.columnSpan: crowded && !hud.inRow ? grid.columns : 1
                            upright: hud.inRow
                            Component.onCompleted: launcher.accents = Object.assign({[game.gameId]: accent}, launcher.accents)
                        }
                    }
                }
            }
        }

        Rectangle {
            id: foot

            y: hud.height - height
            width: hud.width
            height: career.height + (hud.inRow && !hud.shallow ? 20 : 8)
            color: scroller.overflows ? LauncherSkin.tile : "transparent"

            CareerBar {
                id: career

                x: hud.inRow ? page.x : (hud.width - width) / 2
                y: hud.inRow ? 2 : 4
                width: stacked ? room : implicitWidth
                shell: launcher.shell
                stacked: page.width < 800
                room: Math.min(hud.width - 12, page.width + 16)
            }
            Paragraph {
                anchors.verticalCenter: career.verticalCenter
                x: career.x + career.width + Theme.padding
                width: page.x + page.width - x
                visible: hud.inRow
                text: InputState.padInUse
                    ? qsTr("A opens a game  ·  Back opens its menu", "A and Back are gamepad buttons")
                    : qsTr("Esc returns here  ·  %1 is full screen").arg(Theme.fullScreenKey)
                size: Theme.smallText + 1
                horizontalAlignment: Text.AlignRight
            }
        }
    }
}
