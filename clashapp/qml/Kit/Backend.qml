pragma Singleton
import QtQuick
import Clash.Shell

// The Python objects that shared controls need, whichever game is open.
QtObject {
    property Shell shell
    readonly property Preferences preferences: shell?.preferences ?? null
    readonly property bool highQuality: preferences?.highQuality ?? false
    // A replay is playing, so the game's controls are locked.
    readonly property bool watching: shell?.replayPlayer.playing ?? false
}
