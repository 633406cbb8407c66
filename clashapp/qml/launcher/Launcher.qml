pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Clash.Arcade
import Kit

// A tile for each game: a row of cabinets on a wide window, and a list on any other.
Page {
    id: launcher

    required property Arcade arcade

    function moveFocus(by: int): void {
        const current = Array.from({length: tiles.count}).findIndex((_, index) => tiles.itemAt(index).activeFocus);
        Shell.keyboardInUse = true;
        tiles.itemAt(current < 0 ? 0 : (current + by + tiles.count) % tiles.count).forceActiveFocus();
    }

    Keys.onLeftPressed: moveFocus(-1)
    Keys.onUpPressed: moveFocus(-1)
    Keys.onRightPressed: moveFocus(1)
    Keys.onDownPressed: moveFocus(1)

    LazyDialog {
        id: replays

        ReplaysDialog { arcade: launcher.arcade }
    }

    Hud {
        id: hud

        readonly property bool inRow: width >= tiles.count * 206 + 48 && height >= 600 && !portrait

        Backdrop {
            anchors.fill: parent
        }

        Scroller {
            anchors.fill: parent
            contentHeight: Math.max(height, page.height + 32)

            ColumnLayout {
                id: page

                anchors.centerIn: parent
                width: Math.min(hud.width - (hud.narrow ? 24 : 48), hud.inRow ? Math.max(540, tiles.count * 246) : hud.portrait ? 560 : 900)
                spacing: hud.inRow ? 20 : 10

                Marquee {
                    Layout.alignment: Qt.AlignHCenter
                    size: hud.inRow ? 52 : 30
                }

                GridLayout {
                    Layout.alignment: Qt.AlignHCenter
                    columns: hud.inRow ? tiles.count : hud.portrait || tiles.count < 2 ? 1 : 2
                    rowSpacing: 10
                    columnSpacing: hud.inRow ? 16 : 10
                    uniformCellWidths: true

                    Repeater {
                        id: tiles

                        model: launcher.arcade.tiles

                        Tile {
                            Layout.fillWidth: true
                            Layout.fillHeight: true
                            Layout.preferredWidth: 1
                            upright: hud.inRow
                            // Opening a game closes the launcher, and this tile with it.
                            onActivated: Qt.callLater(launcher.arcade.open, gameId)
                        }
                    }
                }

                Button {
                    Layout.alignment: Qt.AlignHCenter
                    text: "Replays"
                    emoji: "🎞️"
                    onActivated: replays.open()
                }

                Paragraph {
                    visible: hud.inRow
                    text: "Esc returns here  ·  F11 is full screen"
                    size: Theme.smallText + 1
                    horizontalAlignment: Text.AlignHCenter
                }
            }
        }
    }
}
