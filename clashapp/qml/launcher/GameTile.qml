import QtQuick
import Kit

// A button that opens a game or a mode, as the delegate of its row.
Pressable {
    id: tile

    required property string gameId
    required property string title
    required property string blurb
    required property string best
    required property string ongoing
    property color accent
    property real edgeWidth: 2
    property real edgeOpacity: 0.45

    text: title
    scale: down ? 0.98 : lit ? 1.03 : 1
    onActivated: Navigation.openRequested(gameId)

    QuickChange on scale {}

    background: Panel {
        radius: tile.radius
        color: LauncherSkin.tile
        border.color: Qt.alpha(tile.accent, tile.lit ? 1 : tile.edgeOpacity)
        border.width: tile.edgeWidth
    }
}
