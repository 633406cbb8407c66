import QtQuick
import Kit

// A button that opens a game or a mode.
Pressable {
    id: tile

    // A Mode of controllers/shell/tiles.py.
    required property var mode
    property color accent

    text: mode.title
    Accessible.description: Theme.sentences([mode.blurb, mode.best, mode.ongoing])
    onActivated: Navigation.openRequested(mode.gameId)
}
