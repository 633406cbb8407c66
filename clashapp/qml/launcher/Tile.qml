import QtQuick
import QtQuick.Layouts
import Kit

// One game: its poster, its name, a line on what it is, and the player's best result.
GameTile {
    id: tile

    required property bool upright
    readonly property bool cramped: !upright && width < 320
    readonly property real posterWidth: cramped ? 80 : 116

    accent: (poster.item as GamePoster)?.accent ?? LauncherSkin.accent
    radius: 22
    padding: upright ? 10 : 8
    Accessible.description: Theme.sentences([blurb, record.text, ongoing])

    contentItem: GridLayout {
        columns: tile.upright ? 1 : 2
        columnSpacing: 12
        rowSpacing: 12

        Rectangle {
            Layout.fillWidth: tile.upright
            Layout.fillHeight: !tile.upright
            implicitWidth: tile.posterWidth
            implicitHeight: tile.upright ? 196 : 116
            radius: tile.radius - 8
            gradient: Gradient {
                GradientStop { position: 0; color: Qt.tint(LauncherSkin.posterTop, Qt.alpha(tile.accent, 0.1)) }
                GradientStop { position: 1; color: Qt.tint(LauncherSkin.posterBottom, Qt.alpha(tile.accent, 0.3)) }
            }

            Loader {
                id: poster

                anchors.centerIn: parent
                width: 240
                height: 240
                scale: Math.min(parent.width, parent.height) / 240 * (tile.lit ? 1.04 : 0.97)
                source: `../${tile.gameId}/Poster.qml`

                Behavior on scale {
                    enabled: tile.hovered || tile.showsFocus

                    NumberAnimation { duration: Theme.smooth; easing.type: Easing.OutBack }
                }
            }
        }

        ColumnLayout {
            Layout.margins: tile.upright ? 6 : 2
            Layout.topMargin: 2
            spacing: tile.upright ? 8 : 4

            Heading {
                Layout.fillWidth: true
                text: tile.title
                size: tile.upright ? 22 : 19
                fontSizeMode: Text.HorizontalFit
                minimumPixelSize: Theme.bodyText
                color: tile.accent
            }
            Paragraph {
                Layout.fillHeight: true
                text: tile.blurb
                size: tile.upright ? Theme.bodyText : Theme.smallText + 1
            }
            Paragraph {
                visible: tile.ongoing !== ""
                text: `▶ ${tile.ongoing}`
                size: Theme.smallText + 1
                strong: true
                color: Theme.heal
            }
            Pill {
                id: record

                emoji: tile.best && !tile.cramped ? "🏆" : ""
                text: tile.best || qsTr("No record yet")
                size: Theme.smallText
                tint: tile.best ? tile.accent : Theme.skin.muted
                maximumWidth: tile.availableWidth - (tile.upright ? 12 : tile.posterWidth + 16)
            }
        }
    }
}
