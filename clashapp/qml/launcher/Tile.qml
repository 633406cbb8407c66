pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Kit

// One game with its modes: its poster, its name, a line on what it is, and the player's best results.
Panel {
    id: tile

    required property var game
    required property var modes
    required property string best
    required property string bestEmoji
    required property bool upright
    readonly property color accent: (poster.item as GamePoster)?.accent ?? LauncherSkin.accent
    readonly property alias gameButton: button
    readonly property real padding: 8
    readonly property real posterWidth: width < 320 ? 76 : 92

    objectName: `tile:${game.gameId}`
    implicitHeight: parts.implicitHeight
    radius: 22
    color: LauncherSkin.tile
    border.color: Qt.alpha(accent, button.lit ? 1 : 0.45)
    border.width: 2

    ColumnLayout {
        id: parts

        anchors.fill: parent
        spacing: 0

        GameTile {
            id: button

            Layout.fillWidth: true
            Layout.fillHeight: true
            z: 1
            mode: tile.game
            radius: tile.radius
            padding: tile.padding
            scale: down ? 0.98 : 1
            Accessible.description: Theme.sentences([mode.blurb, record.text, mode.ongoing])

            contentItem: GridLayout {
                columns: tile.upright ? 1 : 2
                columnSpacing: 10
                rowSpacing: 8

                Rectangle {
                    Layout.fillWidth: tile.upright
                    Layout.fillHeight: true
                    implicitWidth: tile.posterWidth
                    implicitHeight: tile.upright ? 70 : tile.posterWidth
                    radius: tile.radius - 7
                    gradient: VerticalGradient {
                        upper: Qt.tint(LauncherSkin.posterTop, Qt.alpha(tile.accent, 0.1))
                        lower: Qt.tint(LauncherSkin.posterBottom, Qt.alpha(tile.accent, button.lit ? 0.45 : 0.3))
                    }

                    Loader {
                        id: poster

                        anchors.centerIn: parent
                        width: 240
                        height: 240
                        scale: Math.min(parent.width, parent.height) / 240 * (button.lit ? 1.04 : 0.97)
                        source: `../${tile.game.gameId}/Poster.qml`

                        Behavior on scale {
                            enabled: button.hovered || button.showsFocus

                            NumberAnimation { duration: Theme.smooth; easing.type: Easing.OutBack }
                        }
                    }
                }

                ColumnLayout {
                    Layout.fillHeight: false
                    Layout.leftMargin: tile.upright ? 6 : 0
                    Layout.rightMargin: 4
                    Layout.bottomMargin: tile.upright ? 2 : 0
                    spacing: tile.upright ? 5 : 3

                    Heading {
                        Layout.fillWidth: true
                        text: tile.game.title
                        size: tile.upright ? 22 : 19
                        fontSizeMode: Text.HorizontalFit
                        minimumPixelSize: Theme.bodyText
                        color: tile.accent
                    }
                    Paragraph {
                        // Three lines, so that the titles of a row are level.
                        Layout.minimumHeight: tile.upright ? Math.max(implicitHeight, 48) : 0
                        text: tile.game.blurb
                        size: Theme.smallText + 1
                    }
                    Pill {
                        id: record

                        emoji: tile.best && maximumWidth > 185 ? tile.bestEmoji || "🏆" : ""
                        text: tile.best || qsTr("No record yet")
                        size: Theme.smallText
                        tint: tile.best ? tile.accent : Theme.skin.muted
                        maximumWidth: button.availableWidth - (tile.upright ? 6 : tile.posterWidth + 14)
                    }
                }
            }
        }

        GridLayout {
            Layout.fillHeight: false
            Layout.margins: tile.padding
            Layout.topMargin: 0
            Layout.minimumHeight: Math.max(implicitHeight, tile.upright ? 94 : 52)
            visible: tile.modes.length > 0
            columns: Math.max(1, Math.min(tile.modes.length, tile.width > 600 ? 4 : 2))
            rowSpacing: 6
            columnSpacing: 6
            uniformCellWidths: true

            Repeater {
                model: tile.modes

                ModeTile {
                    required property var modelData

                    Layout.fillWidth: true
                    Layout.fillHeight: true
                    Layout.preferredWidth: 1
                    mode: modelData
                    accent: tile.accent
                    large: tile.modes.length === 1
                }
            }
        }
    }
}
