pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Clash.Shell
import Kit

// The start screen, with a tile for each game: in a row on a wide window, and in a list otherwise.
Page {
    id: launcher

    required property Shell shell
    // The system's language, and the words that offer it.
    property var offer: []

    function accentOf(family: string): color {
        for (let index = 0; index < tiles.count; index++) {
            const tile = tiles.itemAt(index) as Tile;
            if (tile?.gameId === family)
                return tile.accent;
        }
        return LauncherSkin.accent;
    }

    skin: LauncherSkin
    navigator.first: () => tiles.itemAt(0)
    Component.onCompleted: offer = shell.language.takeOffer()

    LazyDialog {
        id: help

        HelpDialog { shell: launcher.shell }
    }
    LazyDialog {
        id: settings

        SettingsDialog { shell: launcher.shell }
    }
    LazyDialog {
        id: replays

        ReplaysDialog { shell: launcher.shell }
    }

    component LauncherButton: WideButton {
        required property string picture

        // With a wide font, the buttons lose some padding to stay on screen.
        Layout.maximumWidth: implicitWidth
        emoji: hud.width < 350 ? "" : picture
        size: hud.narrow ? Theme.smallText + 1 : Theme.bodyText + 1
        horizontalPadding: hud.narrow ? 11 : 20
    }

    Hud {
        id: hud

        readonly property bool inRow: width >= tiles.count * 206 + 48 && height >= 600 && !tall

        Backdrop {
            anchors.fill: parent
        }

        Scroller {
            anchors.fill: parent
            contentHeight: Math.max(height, page.height + 32)

            GridLayout {
                id: page

                anchors.centerIn: parent
                width: Math.min(
                    hud.width - (hud.narrow ? 24 : 48),
                    hud.inRow ? Math.max(540, tiles.count * 246) : hud.tall ? 560 : 900
                )
                columns: 1
                rowSpacing: hud.inRow ? 14 : 10

                Logo {
                    Layout.row: 0
                    Layout.alignment: Qt.AlignHCenter
                    // Leaves room for the music button.
                    Layout.rightMargin: hud.width < 460 ? Theme.touchSize : 0
                    size: hud.inRow ? 46 : hud.width < 350 ? 23 : hud.width < 460 ? 27 : 30
                }

                Button {
                    Layout.row: 1
                    Layout.alignment: Qt.AlignHCenter
                    objectName: "languageOffer"
                    visible: text !== "" && launcher.shell.language.current === "en"
                    text: launcher.offer[1] ?? ""
                    emoji: "🌐"
                    primary: true
                    onActivated: launcher.shell.language.choose(launcher.offer[0])
                }

                GridLayout {
                    Layout.row: 3
                    Layout.alignment: Qt.AlignHCenter
                    columns: hud.inRow ? tiles.count : hud.tall || tiles.count < 2 ? 1 : 2
                    rowSpacing: 10
                    columnSpacing: hud.inRow ? 16 : 10
                    uniformCellWidths: true

                    Repeater {
                        id: tiles

                        model: launcher.shell.home.tiles

                        Tile {
                            Layout.fillWidth: true
                            Layout.fillHeight: true
                            Layout.preferredWidth: 1
                            upright: hud.inRow
                        }
                    }
                }

                GridLayout {
                    Layout.row: 4
                    visible: modes.count > 0
                    columns: hud.inRow ? modes.count : hud.tall ? 2 : 3
                    rowSpacing: 10
                    columnSpacing: 10
                    uniformCellWidths: true

                    Repeater {
                        id: modes

                        model: launcher.shell.home.modes

                        ModeTile {
                            Layout.fillWidth: true
                            Layout.fillHeight: true
                            Layout.preferredWidth: 1
                            accent: launcher.accentOf(family)
                        }
                    }
                }

                // These buttons go above the tiles when those form a list, to be reachable without
                // scrolling.
                RowLayout {
                    Layout.row: hud.inRow ? 5 : 2
                    Layout.alignment: Qt.AlignHCenter
                    spacing: hud.narrow ? 4 : 12

                    LauncherButton { text: qsTr("How to play"); picture: "📖"; onActivated: help.open() }
                    LauncherButton { text: qsTr("Replays"); picture: "🎞️"; onActivated: replays.open() }
                    LauncherButton { text: qsTr("Settings"); picture: "⚙️"; onActivated: settings.open() }
                }

                Caption {
                    Layout.row: 6
                    visible: hud.inRow
                    text: InputState.padInUse
                        ? qsTr("A opens a game  ·  Back opens its menu", "A and Back are gamepad buttons")
                        : qsTr("Esc returns here  ·  %1 is full screen").arg(Theme.fullScreenKey)
                    size: Theme.smallText + 1
                }
            }
            MusicButton { x: hud.width - width - 12; y: 12 }
        }
    }
}
